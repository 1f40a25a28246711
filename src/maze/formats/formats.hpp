#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/path.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

/// One of the formats whose signs are fixed, and which can be written too.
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

}  // namespace wakka
