#include "frontends/sdl/controls.hpp"

namespace wakka {

Controls::Controls(App& app, Window& window) : app_(app), window_(window), keyboard_(app) {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Controls::read() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  const Rect field = window_.display().layout().field;
  const auto points = [this](int pixels) { return static_cast<int>(pixels / window_.density()); };
  keyboard_.set_text_input({points(field.x), points(field.y), points(field.width), points(field.height)});
}

void Controls::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_QUIT: app_.navigator().ask_to_quit(); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: window_.forget_picture(); break;
    case SDL_WINDOWEVENT:
      window_.forget_picture();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app_.hide();
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) app_.refresh();
      break;
    case SDL_DROPFILE:
      app_.open(event.drop.file);
      SDL_free(event.drop.file);
      break;
    case SDL_DROPTEXT:
      app_.paste(event.drop.file);
      SDL_free(event.drop.file);
      break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: handle_mouse(event); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: handle_finger(event.tfinger); break;
    default: keyboard_.handle(event); handle_pad(event);
  }
}

void Controls::handle_mouse(const SDL_Event& event) {
  using enum PointerEvent::Kind;
  Display& display = window_.display();
  if (event.type == SDL_MOUSEWHEEL) {
    const double notch = 48 * window_.density();
    SDL_Point at{};
    SDL_GetMouseState(&at.x, &at.y);
    display.scroll(window_.pixel_at(at.x, at.y), notch * event.wheel.preciseX, -notch * event.wheel.preciseY,
                   (SDL_GetModState() & KMOD_CTRL) != 0);
  } else if (event.type == SDL_MOUSEMOTION) {
    display.point({move, PointerEvent::Tool::left_button, 0, window_.pixel_at(event.motion.x, event.motion.y)});
  } else if (event.button.button <= SDL_BUTTON_RIGHT) {
    display.point({event.type == SDL_MOUSEBUTTONDOWN ? down : up,
                   static_cast<PointerEvent::Tool>(event.button.button - SDL_BUTTON_LEFT), 0,
                   window_.pixel_at(event.button.x, event.button.y)});
  }
}

void Controls::handle_finger(const SDL_TouchFingerEvent& event) {
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return;  // A touchpad is a mouse.
  PointerEvent::Kind kind = event.type == SDL_FINGERDOWN ? PointerEvent::Kind::down : PointerEvent::Kind::up;
  if (event.type == SDL_FINGERMOTION) kind = PointerEvent::Kind::move;
  const Size size = window_.size();
  window_.display().point({kind, PointerEvent::Tool::finger, static_cast<int>(event.fingerId & 0xFFFF),
                           window_.pixel_at(1.0 * event.x * size.width, 1.0 * event.y * size.height)});
}

void Controls::handle_pad(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
    pads_[id].device.reset(SDL_GameControllerOpen(event.cdevice.which));
    pads_[id].stick = PadStick(id);
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    pads_[event.cdevice.which].stick.move(app_, 0, 0);
    pads_.erase(event.cdevice.which);
    app_.lose_pad(event.cdevice.which);
  } else if (event.type == SDL_CONTROLLERAXISMOTION) {
    read_stick(event.caxis.which);
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    const char* name =
        SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(event.cbutton.button));
    // The cross needs no resolving: as with keys, the newer of two directions wins.
    const std::string_view button = name == nullptr ? "other" : name;
    press_pad_button(app_, event.cbutton.which, button.substr(button.starts_with("dp") ? 2 : 0),
                     event.type == SDL_CONTROLLERBUTTONDOWN);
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
