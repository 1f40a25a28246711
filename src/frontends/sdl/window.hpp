#pragma once

#include <SDL.h>

#include <memory>

#include "app/storage/settings.hpp"
#include "view/pixels/page_painter.hpp"

namespace wakka {

/// Shows pages in a resizable window.
class Window {
 public:
  Window();

  void show(const Page& page, const Settings& settings);
  Target target_at(int x, int y) const;
  /// Of the display that the window is on.
  Micros frame_time() const;

 private:
  using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

  void resize(Texture& texture, Size size, int access, SDL_ScaleMode mode);
  Size pixel_size() const;

  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
  Texture picture_{nullptr, SDL_DestroyTexture};
  Texture enlarged_{nullptr, SDL_DestroyTexture};
  PagePainter painter_;
  bool fullscreen_ = false;
  bool accelerated_ = false;
};

}  // namespace wakka
