#pragma once

#include "games/game.hpp"

namespace wakka {

/// A hash of all that has a bearing on a game's future, but for its luck. It leaves out how the game got there, and
/// what is only for show. It may change from one release to the next.
std::uint64_t position_key(const Game& game);

}  // namespace wakka
