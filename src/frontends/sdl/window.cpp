#include "frontends/sdl/window.hpp"

#include <algorithm>
#include <cmath>

#include "app/storage/folders.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

/// Room for the arcade screen with the practice panel beside it.
constexpr Size natural_size{400, 324};

/// Without a graphics card, OpenGL is emulated: slower than SDL's own drawing, and far larger in memory.
bool has_graphics_card() {
#ifdef __linux__
  return file_exists("/dev/dri") || file_exists("/dev/nvidia0") || file_exists("/dev/dxg") ||
         std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
#else
  return true;
#endif
}

}  // namespace

Window::Window() : accelerated_(has_graphics_card()) {
  if (!accelerated_) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_Rect desktop{0, 0, 1024, 768};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int scale = std::max(std::min((desktop.h - 40) / natural_size.height, desktop.w / natural_size.width), 1);
  window_.reset(SDL_CreateWindow("Wakka", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, natural_size.width * scale,
                                 natural_size.height * scale, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (window_ && accelerated_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (window_ && !renderer_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE));
  if (!renderer_) throw Error("cannot open a window: ", SDL_GetError());
  SDL_SetWindowMinimumSize(window_.get(), 240, 300);
}

Size Window::pixel_size() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

void Window::resize(Texture& texture, Size size, int access, SDL_ScaleMode mode) {
  Size old;
  if (texture) SDL_QueryTexture(texture.get(), nullptr, nullptr, &old.width, &old.height);
  if (old == size) return;
  const Uint32 format = access == SDL_TEXTUREACCESS_TARGET ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_RGB24;
  texture.reset(SDL_CreateTexture(renderer_.get(), format, access, size.width, size.height));
  SDL_SetTextureScaleMode(texture.get(), mode);
}

void Window::show(const Page& page, const Settings& settings) {
  if (fullscreen_ != settings.on(Setting::fullscreen)) {
    fullscreen_ = !fullscreen_;
    SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
  painter_.paint(page, pixel_size(), static_cast<Scaling>(settings[Setting::scaling]));
  const Image& image = painter_.image();
  SDL_Renderer* renderer = renderer_.get();
  resize(picture_, size_of(image), SDL_TEXTUREACCESS_STREAMING, SDL_ScaleModeNearest);
  SDL_UpdateTexture(picture_.get(), nullptr, &image[{}], image.width() * 3);

  // At an uneven scale, enlarge by a whole number and then shrink smoothly: edges stay sharp and pixels even.
  SDL_Texture* shown = picture_.get();
  const double scale = painter_.scale();
  if (const int whole = static_cast<int>(std::ceil(scale)); whole != scale) {
    resize(enlarged_, {image.width() * whole, image.height() * whole}, SDL_TEXTUREACCESS_TARGET, SDL_ScaleModeLinear);
    if (enlarged_ && SDL_SetRenderTarget(renderer, enlarged_.get()) == 0) {
      SDL_RenderCopy(renderer, shown, nullptr, nullptr);
      SDL_SetRenderTarget(renderer, nullptr);
      shown = enlarged_.get();
    }
  }
  const SDL_Rect area{0, 0, static_cast<int>(image.width() * scale), static_cast<int>(image.height() * scale)};
  SDL_SetRenderDrawColor(renderer, chrome::paper.red, chrome::paper.green, chrome::paper.blue, 255);
  SDL_RenderClear(renderer);
  SDL_RenderCopy(renderer, shown, nullptr, &area);
  SDL_RenderPresent(renderer);
}

Target Window::target_at(int x, int y) const {
  Size points;  // On a dense display these are larger than pixels.
  SDL_GetWindowSize(window_.get(), &points.width, &points.height);
  const Size pixels = pixel_size();
  return painter_.target_at(
      {x * pixels.width / std::max(points.width, 1), y * pixels.height / std::max(points.height, 1)});
}

Micros Window::frame_time() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return Micros{1'000'000 / std::max(mode.refresh_rate, 60)};
}

}  // namespace wakka
