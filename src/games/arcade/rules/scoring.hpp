#pragma once

// Points, and the extra life.

#include <algorithm>

#include "games/arcade/rules/frame.hpp"

namespace wakka::arcade {

inline constexpr int dot_points = 10;
inline constexpr int energizer_points = 50;

/// 200 for the first ghost of an energizer, and then 400, 800 and 1,600.
constexpr int ghost_points(int eaten_before) { return 200 << std::min(eaten_before, 3); }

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
