#pragma once

// Points, and the extra life.

#include "games/arcade/rules/frame.hpp"
#include "games/shared/points.hpp"

namespace wakka::arcade {

inline void score(Frame& frame, int points) {
  State& state = frame.state;
  const std::optional<int> bonus_at = frame.board.switches.bonus_life_score;
  state.score += points;
  if (!bonus_at || state.score < *bonus_at || state.extra_life_given) return;
  state.extra_life_given = true;
  ++state.lives;
  frame.events.add(Event::extra_life);
}

}  // namespace wakka::arcade
