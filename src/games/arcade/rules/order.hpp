#pragma once

// The order of a frame. It is the machine's, and patterns depend on every line of it.

#include "games/arcade/rules/collisions.hpp"
#include "games/arcade/rules/eyes.hpp"
#include "games/arcade/rules/modes.hpp"
#include "games/arcade/rules/player.hpp"
#include "games/arcade/rules/targets.hpp"

namespace wakka::arcade {

inline void begin_frame(State& state) {
  state.clock.advance();
  if (state.freeze.on && state.clock.begins_a_tenth()) count_down_freeze(state.freeze);
  if (state.clock.begins_a_second()) count_down_fruit(state.fruit);
}

inline void ghosts_turn(Frame& frame) {
  for (const std::size_t ghost : {blinky, pinky, inky, clyde}) ghost_turn(frame, ghost);
  run_fright_timer(frame.state);
  release_by_dot_count(frame);
}

/// In a half-step everyone moves by one pixel or none.
inline void half_step(Frame& frame, Input stick) {
  if (frame.caught()) return;
  move_eyes(frame);
  if (frame.state.freeze.on) {
    run_freeze(frame);
  } else if (const auto ghost = ghost_met(frame)) {
    collide(frame, *ghost);
  } else {
    player_turn(frame, stick);
    ghosts_turn(frame);
  }
}

inline void end_frame(Frame& frame) {
  State& state = frame.state;
  run_idle_timer(frame);
  if (!state.freeze.on && !frame.caught()) move_ghosts_in_house(frame);
  run_mode_timer(frame);
  if (!state.freeze.on) run_flashing(state.fright);
  if (!frame.caught() && fruit_is_due(frame)) offer_fruit(frame);
  answer_requests(frame);
}

/// One frame, outside any pause.
inline void play_frame(Frame& frame, Input stick) {
  begin_frame(frame.state);
  half_step(frame, stick);
  half_step(frame, stick);
  end_frame(frame);
}

}  // namespace wakka::arcade
