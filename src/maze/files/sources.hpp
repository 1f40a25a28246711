#pragma once

// What a user may name where mazes are wanted: built-in ones, files, series and folders.

#include <span>
#include <string>
#include <vector>

#include "maze/files/reading.hpp"
#include "maze/files/series.hpp"

namespace wakka {

struct SourcedMaze {
  std::string source;  ///< What messages call it.
  MazeFile file;       ///< Checked.
};

struct SourcedMazes {
  std::string name;  ///< For a series of them, if they came with one.
  std::vector<SourcedMaze> mazes;
  std::string warnings;               ///< Of files in a folder that are no mazes.
  std::vector<std::string> comments;  ///< Of the series among them.
};

/// A folder gives its files in the order of their names, in which 2 comes before 10.
SourcedMazes load_mazes(std::span<const std::string> names, const ReadOptions& options);

/// Throws an `UnplayableMaze` about the first maze that cannot be played. Adds to `warnings`, which stay short.
Series playable(const SourcedMazes& all, std::string& warnings);

}  // namespace wakka
