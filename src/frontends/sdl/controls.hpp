#pragma once

#include <SDL.h>

#include <map>
#include <memory>

#include "app/input/pad.hpp"
#include "frontends/sdl/window.hpp"

namespace wakka {

/// Passes SDL's keyboard, mouse, pad and window events on to the app.
class Controls {
 public:
  explicit Controls(App& app);

  void handle(const SDL_Event& event, const Window& window);

 private:
  struct Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device{nullptr, SDL_GameControllerClose};
    PadStick stick;
  };

  void handle_key(const SDL_KeyboardEvent& event);
  void handle_mouse(const SDL_Event& event, const Window& window);
  void handle_pad(const SDL_Event& event);
  void read_stick(SDL_JoystickID id);

  App& app_;
  std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace wakka
