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
  void show();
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
    bool used = false;
  };

  void agree_on_fullscreen();
  void resize(Texture& texture, Size size, int access);
  SDL_Texture* texture_for(const Patch& patch);

  App& app_;
  Display display_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
  std::map<int, Textures> textures_;
  bool fullscreen_ = false;
};

}  // namespace wakka
