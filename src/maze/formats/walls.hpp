#pragma once

#include <string>
#include <string_view>

#include "maze/maze.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

/// Trail's `.walls`: a grid of numbers whose bits are each cell's blocked sides. It holds nothing else, so the
/// reader fills the cells with dots and chooses the starts.
MazeFile read_walls_maze(std::string_view bytes);
std::string write_walls_maze(const MazePlan& plan);

/// Whether a grid is in this format, whatever its faults: its top and right edges are mostly blocked.
bool looks_like_wall_numbers(const SignGrid& grid);

/// 1 up, 2 left, 4 down, 8 right.
int wall_number(const Maze& maze, Tile tile);

}  // namespace wakka
