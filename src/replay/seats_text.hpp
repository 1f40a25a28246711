#pragma once

#include <string>
#include <vector>

#include "core/text.hpp"
#include "games/shared/setup.hpp"

namespace wakka {

// Replays and traces say who sits where. Links, patterns and lessons are for one player, and have no such lines.

/// `key: value` lines, without their ends. A solo game has none.
std::vector<std::string> seat_lines(const Setup& setup);

/// Takes one such line into a set-up. Returns false for a key that is not one of them.
bool read_seat_field(Setup& setup, const Field& field);

}  // namespace wakka
