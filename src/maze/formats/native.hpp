#pragma once

#include <string>
#include <string_view>

#include "maze/maze_file.hpp"

namespace wakka {

/// Our own `.maze` text: an optional header of `key: value` lines, then the grid.
MazeFile read_native_maze(std::string_view bytes);
std::string write_native_maze(const MazePlan& plan);
/// The comments follow the first line, by which the format is recognised.
std::string write_commented_maze(const MazePlan& plan, const std::vector<std::string>& comments);

}  // namespace wakka
