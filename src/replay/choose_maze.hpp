#pragma once

#include <span>
#include <string>

#include "games/game.hpp"
#include "maze/files/sources.hpp"

namespace wakka {

/// Gives a set-up the mazes that the user named: "random", or any that `load_mazes` takes. Several make a series.
/// Returns any warnings about them.
std::string choose_mazes(Setup& setup, std::span<const std::string> names, const ReadOptions& options);

/// The maze that a game is in now. Throws a `UsageError` on the arcade game's level 256.
MazePtr maze_in_play(const Game& game);
/// The same, but a random one is named after the game's seed, which the player has seen.
MazePlan maze_to_keep(const Game& game);

}  // namespace wakka
