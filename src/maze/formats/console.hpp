#pragma once

#include <string>
#include <string_view>

#include "maze/maze_file.hpp"

namespace wakka {

inline constexpr int console_columns = 28;
inline constexpr int console_rows = 29;

/// pacman4console's `.dat`: 29 rows of 28 numbers, and then a level number that we have no use for.
MazeFile read_console_maze(std::string_view bytes);

/// The plan must have walls on tiles, and exactly that size.
std::string write_console_maze(const MazePlan& plan);

}  // namespace wakka
