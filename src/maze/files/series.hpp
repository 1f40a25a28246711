#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

inline constexpr std::size_t max_series_length = 100;

/// Mazes that are played one a level, in order and then round again.
struct Series {
  std::string name;
  std::vector<MazePtr> mazes;
  std::vector<std::string> comments;  ///< The other lines of its header.
};

/// Throws an `Error` if it has more mazes, or larger ones, than a replay can hold.
void require_within_limits(const Series& series);

/// A `.series` file: a header, and each maze in our own format below a line of `---`.
struct SeriesFile {
  std::string name;
  std::vector<MazeFile> mazes;  ///< Checked. Their places are those in the whole file.
  std::vector<std::string> comments;
};

bool is_a_series_file(std::string_view bytes);
/// Throws an `Error` if the header is wrong, or there are no mazes or too many. `source` names the file.
SeriesFile parse_series(std::string_view bytes, std::string_view source);
/// The same, and throws if a maze cannot be played.
Series read_series(std::string_view bytes, std::string_view source);
std::string write_series(const Series& series);

}  // namespace wakka
