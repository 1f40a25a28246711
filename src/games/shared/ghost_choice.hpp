#pragma once

#include "core/input.hpp"
#include "core/point.hpp"

namespace wakka {

/// The next place at which a ghost picks its way, as a stick in its seat finds it.
struct GhostChoice {
  Tile tile;
  Direction heading = Direction::left;  ///< In which it gets there.
  Directions ways;                      ///< Never empty. The way back is among them only in a dead end.

  /// The way pushed if that is open, or else straight on. Failing both it is the ghost's `own`, unless that is back.
  constexpr Direction way_for(Direction pushed, Direction own) const {
    for (const Direction way : {pushed, heading, own}) {
      if (ways.has(way)) return way;
    }
    return ways.first();
  }
};

}  // namespace wakka
