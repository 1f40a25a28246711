#pragma once

#include "replay/recording/timeline.hpp"

namespace wakka {

/// The player's sticks in a solo game. For any other it throws an `Error` that begins with `what`, such as "A race".
std::vector<Input> solo_sticks(const Setup& setup, std::span<const Inputs> inputs, std::string_view what);

/// One player's part of a game played in turns, as the solo game that it is. It is played to its end.
Timeline own_game(const Timeline& turns, std::size_t player);

}  // namespace wakka
