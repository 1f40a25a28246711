#pragma once

#include <SDL.h>

#include <map>
#include <memory>

#include "frontends/sdl/keyboard.hpp"
#include "frontends/sdl/window.hpp"
#include "ui/input/pad.hpp"

namespace wakka {

/// Passes SDL's keyboard, mouse, touch, pad and window events on to the app.
class Controls {
 public:
  Controls(App& app, Window& window);

  /// Handles all the events that are waiting.
  void read();

 private:
  struct Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device{nullptr, SDL_GameControllerClose};
    PadStick stick;
  };

  void handle(const SDL_Event& event);
  void handle_mouse(const SDL_Event& event);
  void handle_finger(const SDL_TouchFingerEvent& event);
  void handle_pad(const SDL_Event& event);
  void read_stick(SDL_JoystickID id);

  App& app_;
  Window& window_;
  Keyboard keyboard_;
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace wakka
