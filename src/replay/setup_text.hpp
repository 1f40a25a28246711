#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "games/setup.hpp"

namespace wakka {

/// A set-up as `key: value` lines, with its mazes spelled out.
std::string setup_to_text(const Setup& setup);

/// Takes one such line into a set-up. Returns false for a key that is not one of them.
bool read_setup_field(Setup& setup, const Field& field);

/// Throws an `Error` unless the text describes a game that can be played.
Setup setup_from_text(std::string_view text);

}  // namespace wakka
