#pragma once

// What an energizer does to the ghosts.

#include <algorithm>

#include "games/arcade/rules/frame.hpp"

namespace wakka::arcade {

/// Blue ghosts flash white once fewer half-steps than this are left.
inline constexpr int flashing_half_steps = 256;

/// Even eyes and ghosts in the house turn blue and are told to reverse.
inline void start_fright(Frame& frame) {
  Fright& fright = frame.state.fright;
  fright = {.half_steps_left = frame.level.fright_half_steps, .draws_taken = fright.draws_taken};
  for (Ghost& ghost : frame.state.ghosts) ghost.blue = ghost.reverse = ghost.place != Place::absent;
}

inline bool anyone_is_blue(const State& state) { return std::ranges::any_of(state.ghosts, &Ghost::blue); }

/// Fright ends when its time is up, or when every ghost has been eaten and has revived. Eyes stay blue until then.
inline void run_fright_timer(State& state) {
  if (!state.fright.on() || (anyone_is_blue(state) && --state.fright.half_steps_left > 0)) return;
  state.fright.half_steps_left = 0;
  for (Ghost& ghost : state.ghosts) ghost.blue = ghost.blue && ghost.is_eyes();
}

/// The colour can change on every 14th frame. That gives the Dossier's five flashes, or three in a one-second fright.
inline void run_flashing(Fright& fright) {
  if (!fright.on()) return;
  if (fright.flash_counter == 0) {
    fright.flash_counter = 14;
    if (fright.half_steps_left < flashing_half_steps) fright.white = !fright.white;
  }
  --fright.flash_counter;
}

}  // namespace wakka::arcade
