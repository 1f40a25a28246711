#include "maze/files/embedded.hpp"

#include "core/error.hpp"
#include "maze/check.hpp"
#include "maze/formats/formats.hpp"

namespace wakka {

std::string maze_as_line(const Maze& maze) {
  std::string line;
  for (const char character : write_native_maze(maze.plan())) {
    if (character == '\n' || character == '\\') line += '\\';
    line += character == '\n' ? 'n' : character;
  }
  return line;
}

MazePtr maze_from_line(std::string_view line) {
  std::string text;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool escaped = line[at] == '\\' && at + 1 < line.size();
    if (escaped) ++at;
    text += escaped && line[at] == 'n' ? '\n' : line[at];
  }
  MazeFile file = read_native_maze(text);
  file.lenient = true;  // It may have come from another game's format.
  check(file);
  for (const Problem& problem : file.problems) {
    if (problem.severity == Severity::error) throw Error("its maze cannot be played: ", problem.message);
  }
  return std::make_shared<Maze>(std::move(file.plan));
}

}  // namespace wakka
