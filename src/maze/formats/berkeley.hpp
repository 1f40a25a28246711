#pragma once

#include <string>
#include <string_view>

#include "maze/maze_file.hpp"

namespace wakka {

/// The `.lay` layouts of Berkeley's AI course: % wall, . dot, o energizer, P player, G or 1 to 4 a ghost.
/// Also pacai's boards, where 0 is the player.
MazeFile read_berkeley_maze(std::string_view bytes);

/// The plan must have walls on tiles.
std::string write_berkeley_maze(const MazePlan& plan);

}  // namespace wakka
