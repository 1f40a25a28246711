#pragma once

#include <optional>
#include <vector>

#include "maze/maze.hpp"

namespace wakka::cells {

/// The line of a terminal that each row of a maze is drawn on. Rows may share a line if they have the same walls and
/// nobody can walk along them, so a tall maze gets shorter and keeps every passage.
class RowLines {
 public:
  /// A line for each row.
  explicit RowLines(const Maze& maze);
  /// With as little sharing as makes the maze fit, or nothing if none does.
  static std::optional<RowLines> squeezed(const Maze& maze, int lines);

  int count() const { return static_cast<int>(first_rows_.size()); }
  /// Rows beyond the maze, where its tunnels lead, have a line each.
  int line_of(int row) const;
  /// The first row of each line.
  const std::vector<int>& first_rows() const { return first_rows_; }

 private:
  int rows_;
  std::vector<int> first_rows_;
};

}  // namespace wakka::cells
