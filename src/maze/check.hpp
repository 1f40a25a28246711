#pragma once

#include "maze/maze_file.hpp"

namespace wakka {

/// Adds all that would keep a maze from playing properly to its problems, and sorts them by place.
/// A maze with no player start is given one. A maze left without errors opens in every game.
void check(MazeFile& file);

}  // namespace wakka
