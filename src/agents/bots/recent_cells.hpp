#pragma once

#include <deque>

#include "maze/maze.hpp"

namespace wakka {

/// Counts how often each cell is among the last hundred that were added.
class RecentCells {
 public:
  void use(const Maze& maze) {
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

 private:
  void keep_last(std::size_t count) {
    for (; cells_.size() > count; cells_.pop_front()) --counts_[cells_.front()];
  }

  std::deque<Tile> cells_;
  Grid<std::uint8_t> counts_;
};

}  // namespace wakka
