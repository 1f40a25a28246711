#pragma once

#include <string>
#include <string_view>

#include "maze/maze_file.hpp"

namespace wakka {

inline constexpr int pocket_columns = 28;
inline constexpr int last_open_pocket_tile = 20;

/// The byte that stands for a cell, unless someone starts there.
int pocket_tile_number(const MazePlan& plan, Tile tile);

/// Pocket's binary `.pocket`: nine bytes of colour, then rows of tiles with three bytes of padding at each end.
MazeFile read_pocket_maze(std::string_view bytes);

/// Whether a binary file is in this format, whatever its faults: it is small, and so are its bytes.
bool looks_like_pocket_tiles(std::string_view bytes);

/// The plan must have walls on tiles and `pocket_columns` columns.
std::string write_pocket_maze(const MazePlan& plan);

}  // namespace wakka
