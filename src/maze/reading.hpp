#pragma once

#include <span>
#include <string>
#include <string_view>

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

/// The format that the bytes are in. The name's extension only settles what the content leaves open.
const MazeFormat& recognise_maze(std::string_view bytes, const Path& name);

/// Reads a maze in any format, without checking it.
MazeFile parse_maze(std::string_view bytes, const Path& name);

/// Reads and checks a file, or a built-in maze if one has that name.
MazeFile load_maze(const std::string& name_or_path);

/// Each problem with its place, its row and a pointer, as a compiler shows them.
std::string describe_problems(const MazeFile& file, std::string_view source);

/// The problems, and then a line with the counts and the verdict.
std::string describe_check(const MazeFile& file, std::string_view source);

/// Throws an `Error` that lists the problems if any of them is an error.
MazePtr playable(const MazeFile& file, std::string_view source);

}  // namespace wakka
