#include "view/cells/row_lines.hpp"

#include <algorithm>
#include <numeric>

namespace wakka::cells {
namespace {

bool may_join_the_row_above(const Maze& maze, int row) {
  for (int column = 0; column < maze.width(); ++column) {
    const Tile tile{column, row};
    const Tile above = tile.moved(Direction::up);
    if (maze.solid(tile) != maze.solid(above)) return false;
    if (maze.solid(tile)) continue;
    if (maze[tile].ground != maze[above].ground || (tile.x > 0 && !maze.solid(tile.moved(Direction::left))))
      return false;
  }
  return true;
}

}  // namespace

RowLines::RowLines(const Maze& maze) : rows_(maze.height()), first_rows_(static_cast<std::size_t>(rows_)) {
  std::iota(first_rows_.begin(), first_rows_.end(), 0);
}

std::optional<RowLines> RowLines::squeezed(const Maze& maze, int lines) {
  RowLines squeezed(maze);
  // Pairs first, so that the figures' speed stays as even as it can.
  for (const int most_on_a_line : {2, 3}) {
    std::vector<int>& firsts = squeezed.first_rows_;
    for (std::size_t line = 1; line < firsts.size() && squeezed.count() > lines;) {
      const int end = line + 1 < firsts.size() ? firsts[line + 1] : maze.height();
      if (end - firsts[line - 1] <= most_on_a_line && may_join_the_row_above(maze, firsts[line])) {
        firsts.erase(firsts.begin() + static_cast<std::ptrdiff_t>(line));
      } else {
        ++line;
      }
    }
  }
  return squeezed.count() <= lines ? std::optional(squeezed) : std::nullopt;
}

int RowLines::line_of(int row) const {
  if (row < 0) return row;
  if (row >= rows_) return count() + row - rows_;
  return static_cast<int>(std::ranges::upper_bound(first_rows_, row) - first_rows_.begin()) - 1;
}

}  // namespace wakka::cells
