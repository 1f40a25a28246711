#pragma once

#include <string>
#include <string_view>

#include "maze/maze_file.hpp"

namespace wakka {

/// Our own `.maze` text: an optional header of `key: value` lines, then the grid.
MazeFile read_native_maze(std::string_view bytes);
std::string write_native_maze(const MazePlan& plan);
/// For a file that the user keeps. The comments follow the first line, by which the format is recognised, and a name
/// that was not UTF-8 has the bytes that it came with.
std::string write_commented_maze(const MazePlan& plan);

}  // namespace wakka
