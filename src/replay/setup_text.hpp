#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/user_text.hpp"
#include "games/shared/setup.hpp"

namespace wakka {

/// Throws an `Error` that names the key.
template <class Number>
Number whole_number(const Field& field) {
  const auto number = parse_number<Number>(field.value);
  if (!number) throw Error(tr("{0} must be a whole number, not {1}", field.key, quote(field.value)));
  return *number;
}

/// A set-up as `key: value` lines, with its mazes spelled out.
std::string setup_to_text(const Setup& setup);

/// Takes one such line into a set-up. Returns false for a key that is not one of them, or is about seats.
bool read_setup_field(Setup& setup, const Field& field);

/// Throws an `Error` unless the text describes a game that can be played.
Setup setup_from_text(std::string_view text);

}  // namespace wakka
