#include "frontends/sdl/controls.hpp"

#include "core/text.hpp"

namespace wakka {
namespace {

Key key_of(const SDL_Keysym& symbol) {
  Key key{lower_case(SDL_GetKeyName(symbol.sym))};
  if (key.name.starts_with("keypad ")) key.name.erase(0, 7);
  if (key.name == "return") key.name = "enter";
  if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_Z)
    key.position = static_cast<char>('a' + (symbol.scancode - SDL_SCANCODE_A));
  // A French keyboard's digits need Shift, and a Russian one has no Latin letters: go by place.
  if (symbol.scancode >= SDL_SCANCODE_1 && symbol.scancode <= SDL_SCANCODE_0)
    key.name = concat((symbol.scancode - SDL_SCANCODE_1 + 1) % 10);
  if (key.position != 0 && symbol.sym > 127) key.name = concat(key.position);
  return key;
}

}  // namespace

Controls::Controls(App& app) : app_(app) { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

void Controls::handle(const SDL_Event& event, const Window& window) {
  switch (event.type) {
    case SDL_QUIT: app_.shell().ask_to_quit(); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app_.lose_focus();
      break;
    case SDL_DROPFILE:
      app_.open(event.drop.file);
      SDL_free(event.drop.file);
      break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(event.key); break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_mouse(event, window); break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) app_.press({event.wheel.y > 0 ? "wheel-up" : "wheel-down"});
      break;
    default: handle_pad(event);
  }
}

void Controls::handle_key(const SDL_KeyboardEvent& event) {
  Key key = key_of(event.keysym);
  const bool is_modifier = event.keysym.scancode >= SDL_SCANCODE_LCTRL && event.keysym.scancode <= SDL_SCANCODE_RGUI;
  if (is_modifier || key.name.empty()) return;
  if (event.state == SDL_RELEASED) {
    app_.release(key);
    return;
  }
  if ((event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) key = {"ctrl-" + key.name};
  if ((event.keysym.mod & KMOD_LALT) != 0) key = {"alt-" + key.name};
  key.repeat = event.repeat != 0;
  app_.press(key);
}

void Controls::handle_mouse(const SDL_Event& event, const Window& window) {
  if (event.type == SDL_MOUSEMOTION) {
    const Pointing unpressed = (event.motion.state & SDL_BUTTON_RMASK) != 0 ? Pointing::second_drag : Pointing::hover;
    app_.point((event.motion.state & SDL_BUTTON_LMASK) != 0 ? Pointing::drag : unpressed,
               window.target_at(event.motion.x, event.motion.y));
  } else {
    const Pointing down = event.button.button == SDL_BUTTON_LEFT ? Pointing::press : Pointing::second_press;
    app_.point(event.type == SDL_MOUSEBUTTONDOWN ? down : Pointing::release,
               window.target_at(event.button.x, event.button.y));
  }
}

void Controls::handle_pad(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].device.reset(
        SDL_GameControllerOpen(event.cdevice.which));
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    pads_[event.cdevice.which].stick.move(app_, 0, 0);
    pads_.erase(event.cdevice.which);
    app_.lose_focus();
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    read_stick(event.caxis.which);
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    const char* name =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
    // The cross needs no resolving: as with keys, the newer of two directions wins.
    const std::string_view button = name == nullptr ? "other" : name;
    const Key key{concat("pad-", button.substr(button.starts_with("dp") ? 2 : 0))};
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
      app_.press(key);
    } else {
      app_.release(key);
    }
  }
}

void Controls::read_stick(SDL_JoystickID id) {
  Pad& pad = pads_[id];
  const auto axis = [&](SDL_GameControllerAxis which) {
    return SDL_GameControllerGetAxis(pad.device.get(), which) / 32768.0;
  };
  pad.stick.move(app_, axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY));
}

}  // namespace wakka
