#pragma once

#include <vector>

#include "games/arcade/rules/board.hpp"

namespace wakka {

/// The arcade player's shortest walks, in pixels. A walk goes from one *entrance* to another: the first pixel of a
/// cell, reached with a certain heading. From there it takes eight pixels to cross the cell, four or five to leave it
/// round a corner, and one to turn back.
class Walks {
 public:
  using Entrance = std::uint16_t;
  /// The tables grow with the square of the number of cells that the player can reach.
  static constexpr int most_cells = 500;
  static bool fits(const Maze& maze);

  explicit Walks(const arcade::Board& board);

  Entrance entrance(Tile cell, Direction heading) const {
    return static_cast<Entrance>(4 * numbers_[cell] + index_of(heading));
  }
  Tile cell_of(Entrance at) const { return cells_[at / 4U]; }
  static Direction heading_of(Entrance at) { return static_cast<Direction>(at % 4U); }

  int pixels(Entrance from, Entrance to) const { return walks_[place_of(from, to)].pixels; }
  /// The last entrance but one of that walk.
  Entrance before(Entrance from, Entrance to) const { return walks_[place_of(from, to)].before; }

 private:
  struct Walk {
    std::uint16_t pixels = 0xFFFF;
    Entrance before = 0;
  };

  std::size_t place_of(Entrance from, Entrance to) const { return 4 * cells_.size() * from + to; }
  void find_walks(const arcade::Board& board, Entrance from);

  std::vector<Tile> cells_;
  Grid<unsigned> numbers_;
  std::vector<Walk> walks_;
};

}  // namespace wakka
