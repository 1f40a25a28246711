#pragma once

// The formats whose signs are fixed, and which can be written too. docs/mazes.md describes them. Each writer wants a
// plan that fits its `MazeFormat`.

#include <span>

#include "core/path.hpp"
#include "maze/maze.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

struct MazeFormat {
  std::string_view extension;
  MazeFile (*read)(std::string_view bytes);
  std::string (*write)(const MazePlan& plan);
  bool has_thin_walls = false;
  int columns = 0;  ///< If the format allows only one width.
  int rows = 0;
};

std::span<const MazeFormat> maze_formats();

/// The one that the bytes are most like. The name's extension only settles what the content leaves open.
const MazeFormat& recognise_maze(std::string_view bytes, const Path& name);

/// Our own `.maze`: an optional header of `key: value` lines, then the grid.
MazeFile read_native_maze(std::string_view bytes);
std::string write_native_maze(const MazePlan& plan);
/// For a file that the user keeps: with its comments, and a name that was not UTF-8 in the bytes that it came with.
std::string write_commented_maze(const MazePlan& plan);

/// The `.lay` layouts of Berkeley's AI course, and pacai's boards.
MazeFile read_berkeley_maze(std::string_view bytes);
std::string write_berkeley_maze(const MazePlan& plan);

/// pacman4console's `.dat`, which ends in a level number that we have no use for.
inline constexpr int console_columns = 28;
inline constexpr int console_rows = 29;
MazeFile read_console_maze(std::string_view bytes);
std::string write_console_maze(const MazePlan& plan);

/// Trail's `.walls`. It holds nothing but walls, so the reader fills the cells with dots and chooses the starts.
MazeFile read_walls_maze(std::string_view bytes);
std::string write_walls_maze(const MazePlan& plan);
/// Whether a grid is in this format, whatever its faults: its top and right edges are mostly blocked.
bool looks_like_wall_numbers(const SignGrid& grid);
/// 1 up, 2 left, 4 down, 8 right.
int wall_number(const Maze& maze, Tile tile);

/// Pocket's binary `.pocket`.
inline constexpr int pocket_columns = 28;
inline constexpr int last_open_pocket_tile = 20;
MazeFile read_pocket_maze(std::string_view bytes);
std::string write_pocket_maze(const MazePlan& plan);
/// Whether a binary file is in this format, whatever its faults: it is small, and so are its bytes.
bool looks_like_pocket_tiles(std::string_view bytes);
/// The byte that stands for a cell, unless someone starts there.
int pocket_tile_number(const MazePlan& plan, Tile tile);

}  // namespace wakka
