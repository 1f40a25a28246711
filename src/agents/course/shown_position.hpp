#pragma once

// What someone else's program is shown of a game. Neither part gives away the seed or the luck to come.

#include "games/game.hpp"

namespace wakka {

/// It stays good for as long as the maze in play does.
Setup shown_setup(const Game& game);
/// For `Game::load`, on a game of that set-up.
std::string shown_position(const Game& game);

}  // namespace wakka
