#pragma once

// What is wrong with a maze, as text.

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "maze/maze.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

/// Of any report, with its verdict.
inline constexpr int most_report_lines = 15;

/// The problems with their places, as a compiler shows them. Like ones are counted, and errors come first.
std::string describe_problems(const MazeFile& file, std::string_view source, int most_lines = most_report_lines - 1);

/// The problems, and then a line with the counts and a verdict, which is for a maze without errors.
std::string describe_check(const MazeFile& file, std::string_view source, std::string_view verdict);

/// What a grid would be with the legend that is proposed for it, in our own signs. For any other maze, nothing.
std::string picture_of_proposal(const MazeFile& file);

/// Its message is the report of a maze that has errors.
class UnplayableMaze : public Error {
 public:
  UnplayableMaze(const MazeFile& maze, std::string_view source, std::string_view more = "");

  std::string brief() const override;

  std::shared_ptr<const MazeFile> file;
};

/// Throws an `UnplayableMaze` if any of its problems is an error.
MazePtr playable(const MazeFile& file, std::string_view source);

}  // namespace wakka
