#pragma once

#include "games/game.hpp"
#include "replay/recording/input_log.hpp"

namespace wakka {

/// A game that can be saved as a replay at any moment, and is still cheap to copy.
struct LoggedGame {
  Game game;
  InputLog log;
  bool was_cut_off = false;     ///< The replay that it came from.
  bool lacks_its_past = false;  ///< It was made from a position, so its log does not begin at the start.

  /// Stops early at game over.
  Events hold(Inputs input, int ticks) {
    const HoldResult held = game.hold_for(input, ticks);
    log.add(input, held.ticks);
    return held.events;
  }
};

}  // namespace wakka
