#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace wakka {

/// The names of the mazes in `assets/mazes/`.
std::vector<std::string> built_in_maze_names();

/// One of them, or null.
MazePtr built_in_maze(std::string_view name);

}  // namespace wakka
