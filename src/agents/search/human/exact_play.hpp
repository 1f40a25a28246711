#pragma once

#include "agents/search/human/runner.hpp"

namespace wakka {

/// What a route must do when it is played exactly, besides clearing the board.
struct Demands {
  int most_ticks = 4500;
  int fruits = 2;
};

/// A route played with no late turn.
struct ExactPlay {
  /// So that it is still there on any clock, and for a player who is late.
  static constexpr int fruit_ticks = arcade::shortest_fruit_stay - 20;

  Runner::State state;
  int ticks = 0;
  int fruits_eaten = 0;
  int fruit_goes_at = 0;  ///< In `ticks`.
  bool cleared = false;

  /// Returns false if the demands can no longer be met.
  bool count(const StretchResult& stretch, const Demands& demands) {
    const bool appeared = stretch.events.has(Event::fruit_appeared);
    const int new_fruit_goes_at = ticks + stretch.fruit_appeared_at + fruit_ticks;
    if (appeared && stretch.fruit_appeared_at < stretch.fruit_eaten_at) fruit_goes_at = new_fruit_goes_at;
    if (stretch.events.has(Event::fruit_eaten) && ticks + stretch.fruit_eaten_at <= fruit_goes_at) ++fruits_eaten;
    if (appeared) fruit_goes_at = new_fruit_goes_at;
    ticks += stretch.ticks;
    cleared = stretch.cleared();
    const int fruits_to_come = cleared ? 0 : 2 - state.fruit.appeared + (state.fruit.showing() ? 1 : 0);
    return !stretch.lost() && ticks <= demands.most_ticks && fruits_eaten + fruits_to_come >= demands.fruits;
  }
};

}  // namespace wakka
