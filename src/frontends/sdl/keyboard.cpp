#include "frontends/sdl/keyboard.hpp"

#include "core/text.hpp"

namespace wakka {
namespace {

constexpr Uint16 symbol_modifiers = KMOD_SHIFT | KMOD_RALT | KMOD_MODE;

bool is_modifier(SDL_Scancode place) {
  return (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI) || place == SDL_SCANCODE_MODE;
}

/// It must act as the modifier goes down, because the next key may be read from the system in the same breath.
int start_text_input_for_symbols(void* /*unused*/, SDL_Event* event) {
  if (event->type == SDL_KEYDOWN && is_modifier(event->key.keysym.scancode) &&
      (event->key.keysym.mod & symbol_modifiers) != 0)
    SDL_StartTextInput();
  return 0;
}

Key unshifted_key(SDL_Scancode place, SDL_Keycode symbol) {
  Key key{.name = lower_case(SDL_GetKeyName(symbol)), .code = concat("key-", static_cast<int>(place))};
  if (key.name.starts_with("keypad ")) key.name.erase(0, 7);
  if (key.name == "return") key.name = "enter";
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
    key.position = static_cast<char>('a' + (place - SDL_SCANCODE_A));
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
    key.position = static_cast<char>('0' + (place - SDL_SCANCODE_1 + 1) % 10);
  return key;
}

/// What the key that has just gone down typed, which SDL sends right after it.
std::string text_that_follows() {
  SDL_Event next{};
  const bool is_text =
      SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 && next.type == SDL_TEXTINPUT;
  return is_text ? std::string(trim(lower_case(next.text.text))) : "";
}

}  // namespace

Keyboard::Keyboard(App& app) : app_(app) {
  SDL_StopTextInput();
  SDL_AddEventWatch(start_text_input_for_symbols, nullptr);
  locate_keys();
}

Keyboard::~Keyboard() { SDL_DelEventWatch(start_text_input_for_symbols, nullptr); }

void Keyboard::locate_keys() {
  for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_SLASH; ++number) {
    const auto place = static_cast<SDL_Scancode>(number);
    const Key key = unshifted_key(place, SDL_GetKeyFromScancode(place));
    app_.locate_key(key.name, key.position);
  }
}

void Keyboard::handle(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) handle_key(event.key);
  if (event.type == SDL_KEYMAPCHANGED) locate_keys();
  if (event.type == SDL_TEXTINPUT) app_.type({event.text.text});
  if (event.type == SDL_TEXTEDITING) app_.type({event.edit.text, Typing::Kind::compose});
}

void Keyboard::handle_key(const SDL_KeyboardEvent& event) {
  const SDL_Keysym symbol = event.keysym;
  Key key = unshifted_key(symbol.scancode, symbol.sym);
  if (is_modifier(symbol.scancode)) return;
  if (event.state == SDL_RELEASED) {
    app_.release(key);
    return;
  }
  const std::string typed = (symbol.mod & symbol_modifiers) != 0 ? text_that_follows() : "";
  const bool is_a_capital = key.position >= 'a' && (symbol.mod & KMOD_SHIFT) != 0;
  if (!typed.empty()) key = {.name = typed, .position = is_a_capital ? key.position : '\0', .code = key.code};
  if (typed.empty() && (symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0)
    key = {.name = "ctrl-" + key.name_by_place(), .code = key.code};
  if (typed.empty() && (symbol.mod & KMOD_LALT) != 0) key = {.name = "alt-" + key.name, .code = key.code};
  key.repeat = event.repeat != 0;
  if (!key.name.empty()) app_.press(key);
  if (app_.takes_text() && SDL_IsTextInputActive() == SDL_FALSE) SDL_StartTextInput();
}

void Keyboard::set_text_input(SDL_Rect field) const {
  const bool wanted = app_.takes_text() || (SDL_GetModState() & symbol_modifiers) != 0;
  if (app_.takes_text()) SDL_SetTextInputRect(&field);
  if (wanted == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

}  // namespace wakka
