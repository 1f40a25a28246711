#pragma once

// Scatter and chase take turns by a timetable. Fright holds it up.

#include "games/arcade/rules/frame.hpp"

namespace wakka::arcade {

inline bool mode_timer_runs(const State& state) { return !state.fright.on() && state.period != last_period; }

/// Each change of mode tells every ghost to reverse, wherever it is.
inline void run_mode_timer(Frame& frame) {
  State& state = frame.state;
  if (!mode_timer_runs(state) || ++state.mode_timer != frame.level.pace.period_ends[state.period]) return;
  ++state.period;
  for (Ghost& ghost : state.ghosts) ghost.reverse = true;
}

}  // namespace wakka::arcade
