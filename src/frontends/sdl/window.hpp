#pragma once

#include <SDL.h>

#include <map>
#include <memory>

#include "app/display.hpp"

namespace wakka {

/// Shows the app in a resizable window.
class Window {
 public:
  explicit Window(App& app);

  Display& display() { return display_; }
  /// Draws nothing if nothing has changed.
  void show();
  /// The system has lost what was drawn.
  void forget_picture() {
    shown_.clear();
    textures_.clear();
  }
  /// On a dense display the window's own coordinates are larger than pixels.
  Pixel pixel_at(double x, double y) const;
  Size size() const;
  double density() const;
  /// Of the display that the window is on.
  Micros frame_time() const;

 private:
  using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;
  struct Textures {
    Texture plain{nullptr, SDL_DestroyTexture};
    Texture enlarged{nullptr, SDL_DestroyTexture};
    int version = -1;
    int times = 0;  ///< That it was enlarged.
    bool used = false;
  };

  void draw(const Frame& frame);
  void agree_on_fullscreen();
  void resize(Texture& texture, Size size, Uint32 format, int access);
  SDL_Texture* texture_for(const Patch& patch);

  App& app_;
  Display display_;
  bool accelerated_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
  std::map<int, Textures> textures_;
  Frame shown_;
  bool fullscreen_ = false;
};

}  // namespace wakka
