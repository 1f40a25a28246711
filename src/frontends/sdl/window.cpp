#include "frontends/sdl/window.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "frontends/sdl/system_font.hpp"

namespace wakka {
namespace {

/// Room for the arcade screen with the practice panel beside it.
constexpr Size proportions{400, 300};

/// Without a graphics card, OpenGL is emulated: slower than SDL's own drawing, and far larger in memory.
bool has_graphics_card() {
#ifdef __linux__
  return file_exists("/dev/dri") || file_exists("/dev/nvidia0") || file_exists("/dev/dxg") ||
         std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
#else
  return true;
#endif
}

SDL_Rect sdl_rect(Rect rect) { return {rect.x, rect.y, rect.width, rect.height}; }

}  // namespace

Window::Window(App& app) : app_(app), display_(app, draw_in_system_font), accelerated_(has_graphics_card()) {
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (!accelerated_) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_Rect desktop{0, 0, 1024, 768};
  SDL_GetDisplayUsableBounds(0, &desktop);
  constexpr int title_bar = 40;
  const int height = std::min(desktop.h - title_bar, desktop.w * proportions.height / proportions.width);
  window_.reset(SDL_CreateWindow("Wakka", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 height * proportions.width / proportions.height, height,
                                 SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (window_ && accelerated_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (window_ && !renderer_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_SOFTWARE));
  if (!renderer_) throw Error("cannot open a window: ", SDL_GetError());
  SDL_SetWindowMinimumSize(window_.get(), 240, 300);
}

Size Window::size() const {
  Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return size;
}

double Window::density() const {
  int pixels = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &pixels, nullptr);
  return 1.0 * std::max(pixels, 1) / std::max(size().width, 1);
}

Pixel Window::pixel_at(double x, double y) const {
  return {static_cast<int>(x * density()), static_cast<int>(y * density())};
}

/// The setting changes the window, and the desktop's own full-screen key changes the setting.
void Window::agree_on_fullscreen() {
  const bool wanted = app_.context().settings().on(Setting::fullscreen);
  if (wanted != fullscreen_) SDL_SetWindowFullscreen(window_.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  fullscreen_ = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  app_.context().report_fullscreen(fullscreen_);
}

void Window::resize(Texture& texture, Size size, Uint32 format, int access) {
  Size old;
  if (texture) SDL_QueryTexture(texture.get(), nullptr, nullptr, &old.width, &old.height);
  if (old == size) return;
  const bool is_target = access == SDL_TEXTUREACCESS_TARGET;
  texture.reset(SDL_CreateTexture(renderer_.get(), format, access, size.width, size.height));
  SDL_SetTextureScaleMode(texture.get(), is_target ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

SDL_Texture* Window::texture_for(const Patch& patch) {
  const Sprite& sprite = *patch.sprite;
  const Size size{sprite.pixels.width(), sprite.pixels.height()};
  Textures& textures = textures_[sprite.id];
  textures.used = true;
  const bool has_changed = std::exchange(textures.version, sprite.version) != sprite.version;
  if (has_changed) {
    // Without a graphics card, only the screen's own order of colours is copied quickly.
    const Uint32 format = sprite.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    resize(textures.plain, size, format, SDL_TEXTUREACCESS_STREAMING);
    SDL_SetTextureBlendMode(textures.plain.get(), sprite.opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    void* pixels = nullptr;
    if (int pitch = 0; SDL_LockTexture(textures.plain.get(), nullptr, &pixels, &pitch) == 0) {
      SDL_ConvertPixels(size.width, size.height, SDL_PIXELFORMAT_RGBA32, &sprite.pixels[{}], size.width * 4, format,
                        pixels, pitch);
      SDL_UnlockTexture(textures.plain.get());
    }
  }
  int times = patch.enlargement();
  // Without a graphics card stretching is slow, so a picture that never changes is stretched only once.
  if (times == 0 && !accelerated_ && sprite.opaque && sprite.version == 0) times = patch.area.width / size.width;
  if (times < 2) return textures.plain.get();
  const bool is_new = std::exchange(textures.times, times) != times;
  if (!is_new && !has_changed && textures.enlarged) return textures.enlarged.get();
  resize(textures.enlarged, {size.width * times, size.height * times}, SDL_PIXELFORMAT_RGB888,
         SDL_TEXTUREACCESS_TARGET);
  if (!textures.enlarged || SDL_SetRenderTarget(renderer_.get(), textures.enlarged.get()) != 0)
    return textures.plain.get();
  SDL_RenderCopy(renderer_.get(), textures.plain.get(), nullptr, nullptr);
  SDL_SetRenderTarget(renderer_.get(), nullptr);
  return textures.enlarged.get();
}

void Window::show() {
  agree_on_fullscreen();
  Size pixels;
  SDL_GetRendererOutputSize(renderer_.get(), &pixels.width, &pixels.height);
  display_.resize(pixels, density());
  Frame frame = display_.frame();
  const auto has_changed = [this](const Patch& patch) {
    return patch.sprite && textures_[patch.sprite->id].version != patch.sprite->version;
  };
  if (frame != shown_ || std::ranges::any_of(frame, has_changed)) draw(frame);
  shown_ = std::move(frame);

  // A pad does not keep the screen awake by itself.
  if (display_.page()[block::board].moving) SDL_DisableScreenSaver();
  if (!display_.page()[block::board].moving) SDL_EnableScreenSaver();
}

void Window::draw(const Frame& frame) {
  SDL_Renderer* renderer = renderer_.get();
  for (const Patch& patch : frame) {
    SDL_Texture* texture = patch.sprite ? texture_for(patch) : nullptr;
    const SDL_Rect area = sdl_rect(patch.area);
    const SDL_Rect clip = sdl_rect(patch.clip);
    SDL_RenderSetClipRect(renderer, &clip);
    if (patch.sprite) {
      SDL_RenderCopy(renderer, texture, nullptr, &area);
    } else {
      SDL_SetRenderDrawBlendMode(renderer, patch.opacity < 100 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
      SDL_SetRenderDrawColor(renderer, patch.colour.red, patch.colour.green, patch.colour.blue,
                             static_cast<Uint8>(patch.opacity * 255 / 100));
      SDL_RenderFillRect(renderer, &area);
    }
  }
  SDL_RenderPresent(renderer);
  std::erase_if(textures_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [id, textures] : textures_) textures.used = false;
}

Micros Window::frame_time() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return Micros{1'000'000 / std::max(mode.refresh_rate, 60)};
}

}  // namespace wakka
