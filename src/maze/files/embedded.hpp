#pragma once

// Mazes inside other files: replays, traces and links.

#include <string>
#include <string_view>

#include "maze/maze.hpp"

namespace wakka {

/// A maze in our format on one line, with `\n` for its line ends.
std::string maze_as_line(const Maze& maze);

/// Reads that back and checks it. Throws an `Error` if it cannot be played.
MazePtr maze_from_line(std::string_view line);
/// The same from the text itself.
MazePtr maze_from_text(std::string_view text);

}  // namespace wakka
