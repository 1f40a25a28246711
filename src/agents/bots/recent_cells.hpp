#pragma once

#include <deque>
#include <utility>

#include "core/fields.hpp"
#include "maze/maze.hpp"

namespace wakka {

/// Counts how often each cell is among the last hundred that were added.
class RecentCells {
 public:
  /// Forgets them all if the maze is another.
  void use(const Maze& maze) {
    if (std::exchange(maze_, maze.layout_hash()) == maze.layout_hash()) return;
    cells_.clear();
    counts_.reset(maze.width(), maze.height());
  }

  void add(Tile cell) {
    cells_.push_back(cell);
    ++counts_[cell];
    keep_last(100);
  }
  void clear() { keep_last(0); }

  int count(Tile cell) const { return counts_[cell]; }

  template <class Visit>
  void fields(Visit& visit) {
    visit(maze_);
    counts_.visit_with_size(visit);
    visit_with_length(visit, cells_);
  }

 private:
  void keep_last(std::size_t count) {
    for (; cells_.size() > count; cells_.pop_front()) --counts_[cells_.front()];
  }

  std::uint64_t maze_ = 0;
  std::deque<Tile> cells_;
  Grid<std::uint8_t> counts_;
};

}  // namespace wakka
