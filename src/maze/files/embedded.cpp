#include "maze/files/embedded.hpp"

#include "core/error.hpp"
#include "core/message.hpp"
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
  return maze_from_text(text);
}

MazePtr maze_from_text(std::string_view text) {
  MazeFile file = read_native_maze(text);
  file.lenient = true;  // It may have come from another game's format.
  check(file);
  for (const Problem& problem : file.problems) {
    if (problem.severity == Severity::error) throw Error(tr("its maze cannot be played: {0}", problem.message));
  }
  return std::make_shared<Maze>(std::move(file.plan));
}

}  // namespace wakka
