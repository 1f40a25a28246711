#pragma once

// What a terminal sends after an Escape byte, by ECMA-48 and xterm's additions to it.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace wakka {

struct EscapeSequence {
  enum class Kind : std::uint8_t { unknown, key, paste, press, second_press, drag, release };

  Kind kind = Kind::unknown;
  std::string key;  ///< Its name, which for the keypad's signs is the sign.
  int column = 0;   ///< Of the mouse, from 0.
  int line = 0;
};

/// Takes one whole sequence, known or not, so that no part of it is mistaken for a key. `first` is the byte after the
/// Escape, and `next` gives the others, or nothing once the terminal is silent.
EscapeSequence read_escape_sequence(char first, const std::function<std::optional<char>()>& next);

}  // namespace wakka
