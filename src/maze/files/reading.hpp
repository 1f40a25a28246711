#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"
#include "core/path.hpp"
#include "maze/formats/formats.hpp"
#include "maze/legend.hpp"
#include "maze/maze.hpp"
#include "maze/report.hpp"

namespace wakka {

inline constexpr std::string_view readable_mazes = msgid(
    "Wakka reads .maze, .lay, .dat, .walls and .pocket files, Tiled's JSON and TMX, and grids of characters or "
    "numbers");

struct ReadOptions {
  Legend legend;  ///< It counts for any text but a `.maze` file with a `format` line.
  /// Tiled's maps need libraries that the engine does without, so whoever has them passes the reader.
  SignGrid (*read_tiled)(std::string_view text) = nullptr;
  bool furnishes = false;  ///< `load_mazes` then adds the starts that a maze lacks.
};

/// Reads a maze in any format, without checking it.
MazeFile parse_maze(std::string_view bytes, const Path& name, const ReadOptions& options = {});

/// Whether a name means a file or folder that exists. The games' own mazes go before a file of their name, and a file
/// goes before the Tour and its mazes.
bool names_a_file(std::string_view name);

/// Reads and checks a file, or a built-in maze if one has that name.
MazeFile load_maze(const std::string& name_or_path, const ReadOptions& options = {});

}  // namespace wakka
