#pragma once

// The one place where keys become commands, and where a hint finds its key.

#include <map>

#include "ui/input/keys.hpp"
#include "ui/page/page.hpp"

namespace wakka {

/// Which keys a screen has besides those that the player has bound. The player's come first.
struct Keymap {
  enum class Kind : std::uint8_t { menu, calendar, title, join, play, practice, watch, lesson, library, editor, text };

  Kind kind = Kind::menu;
  // The keys that a game's original had.
  std::string_view steering_digits;
  std::string_view leaving_digit;
  bool is_shared = false;  ///< Arrows, WASD and IJKL each steer for another person, whatever is bound to them.
  bool has_tab = true;
  bool is_narrated = false;
};

std::optional<Press> press_for(const Key& key, Keymap keymap, const Bindings& bindings);

/// The `Key::position` of each character, as far as it is known. The rest are taken to be as on a US keyboard.
using KeyboardLayout = std::map<std::string, char, std::less<>>;

/// The label of a key on this device that gives the button's command, or nothing if no key does.
std::string key_for(const Button& button, Keymap keymap, const Bindings& bindings, Device device,
                    const KeyboardLayout& layout);

}  // namespace wakka
