#pragma once

#include <SDL.h>

#include "app/app.hpp"

namespace wakka {

/// Passes keys and typed text on to the app. SDL's text input brings up input methods and on-screen keyboards, so it
/// is on only in a text field, and while Shift or AltGr is held: SDL has no other way to tell which symbol those make.
class Keyboard {
 public:
  explicit Keyboard(App& app);
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  void handle(const SDL_Event& event);
  /// Call after each frame's events, with the place of the text field in the window's coordinates.
  void set_text_input(SDL_Rect field) const;

 private:
  void handle_key(const SDL_KeyboardEvent& event);
  void locate_keys();

  App& app_;
};

}  // namespace wakka
