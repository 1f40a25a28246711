#pragma once

// Adds the starts and the house that a maze from elsewhere lacks.

#include "maze/maze_file.hpp"

namespace wakka {

inline constexpr std::size_t usual_ghost_count = 4;

/// Gives a checked maze that came without a player one. If it has no ghosts it gets some, in a house if there is one, a
/// pen that can become one, or room for one. Closed rooms lose their food. No corridor is closed or opened, and a maze
/// with any other error gets nothing.
void furnish(MazeFile& file);

inline bool lacks_starts(const MazeFile& file) { return file.player_was_picked || file.plan.ghosts.empty(); }

/// Adds ghost starts, as far as there is room, until there are that many. The plan must have a player.
void add_ghosts(MazePlan& plan, std::size_t wanted);

}  // namespace wakka
