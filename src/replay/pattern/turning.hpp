#pragma once

#include <optional>

#include "games/shared/contract.hpp"

namespace wakka {

/// Works the stick for one turn. Ask it once for each tick of play, until the turn is made.
class Turning {
 public:
  Turning() = default;
  /// The stick is pressed `late` ticks after the player enters `cell`, or as early as can be for 0.
  Turning(Tile cell, Direction way, int late) : cell_(cell), way_(way), late_(late) {}

  /// For a player at `tile`. Nothing once the turn is made.
  std::optional<Input> stick(const Maze& maze, Momentum momentum, Tile tile, Direction heading) {
    if (heading == way_ && (pressed_ || tile == cell_)) return std::nullopt;
    if (tile == cell_) {
      pressed_ = ticks_in_cell_++ >= late_;
    } else {
      // The arcade player can enter a tile and turn within one tick, so push early wherever that does no harm.
      pressed_ = late_ == 0 && tile.moved(heading) == cell_ && momentum == Momentum::rolls_on && maze.contains(tile) &&
                 !maze.exits(tile).has(way_);
    }
    return push(pressed_ ? way_ : heading);
  }

  /// Whether a player at `tile` has run past the turn.
  bool missed(Tile tile) const { return ticks_in_cell_ > 0 && tile != cell_; }

 private:
  Tile cell_;
  Direction way_{};
  bool pressed_ = false;
  int late_ = 0;
  int ticks_in_cell_ = 0;
};

}  // namespace wakka
