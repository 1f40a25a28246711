#pragma once

#include <string>
#include <string_view>

#include "maze/maze_file.hpp"

namespace wakka {

inline constexpr int pocket_columns = 28;

/// Pocket's binary `.pocket`: nine bytes of colour, then rows of tiles with three bytes of padding at each end.
MazeFile read_pocket_maze(std::string_view bytes);

/// The plan must have walls on tiles and `pocket_columns` columns.
std::string write_pocket_maze(const MazePlan& plan);

}  // namespace wakka
