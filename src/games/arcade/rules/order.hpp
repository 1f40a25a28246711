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
  if (state.freeze.on && state.clock.begins_a_tenth()) count_down_freeze(state.freeze);  // collisions.hpp
  if (state.clock.begins_a_second()) count_down_fruit(state.fruit);                      // fruit.hpp
}

inline void update_ghosts(Frame& frame) {
  for (const std::size_t ghost : {blinky, pinky, inky, clyde}) update_ghost(frame, ghost);  // ghosts.hpp
  run_fright_timer(frame.state);                                                            // fright.hpp
  release_by_dot_count(frame);                                                              // house.hpp
}

/// In a half-step everyone moves by one pixel or none.
inline void half_step(Frame& frame, Input stick) {
  if (frame.caught()) return;
  move_eyes(frame);  // eyes.hpp
  if (frame.state.freeze.on) {
    run_freeze(frame);  // collisions.hpp
  } else if (const auto ghost = ghost_met(frame)) {
    collide(frame, *ghost);
  } else {
    update_player(frame, stick);  // player.hpp
    update_ghosts(frame);
  }
}

inline void end_frame(Frame& frame) {
  State& state = frame.state;
  run_idle_timer(frame);                                                 // house.hpp
  if (!state.freeze.on && !frame.caught()) move_ghosts_in_house(frame);  // house.hpp
  run_mode_timer(frame);                                                 // modes.hpp
  if (!state.freeze.on) run_flashing(state.fright);                      // fright.hpp
  if (!frame.caught() && fruit_is_due(frame)) offer_fruit(frame);        // fruit.hpp
  make_queued_decisions(frame);                                          // targets.hpp
}

/// One frame, outside any pause.
inline void play_frame(Frame& frame, Input stick) {
  begin_frame(frame.state);
  half_step(frame, stick);
  half_step(frame, stick);
  end_frame(frame);
}

}  // namespace wakka::arcade
