#pragma once

#include "core/input.hpp"
#include "core/point.hpp"

namespace wakka {

/// The ways out of a tile and of the next `cells` that lie straight ahead, and whether a wall ends those.
struct WayAhead {
  /// A board gives each tile's `exits`, and the `next_tile` that one of them leads to.
  template <class Board>
  WayAhead(const Board& board, Tile tile, Direction heading, int cells) {
    Directions exits = ways = board.exits(tile);
    for (; cells > 0 && exits.has(heading); --cells) {
      tile = board.next_tile(tile, heading);
      exits = board.exits(tile);
      ways = ways | exits;
    }
    meets_a_wall = !exits.has(heading);
  }

  /// Then the player may be anywhere by the time that a new action takes hold.
  bool can_be_left_by(Input sticking, Direction heading) const {
    return sticking != Input::none && sticking != push(heading) && ways.has(direction_of(sticking));
  }

  Directions ways;
  bool meets_a_wall = false;
};

}  // namespace wakka
