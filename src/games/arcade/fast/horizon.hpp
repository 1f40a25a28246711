#pragma once

// For how long a forecast holds.

#include <algorithm>

#include "games/arcade/rules/fright.hpp"
#include "games/arcade/rules/fruit.hpp"
#include "games/arcade/rules/house.hpp"
#include "games/arcade/rules/modes.hpp"

namespace wakka::arcade::fast {

/// Whether the dots that have been eaten give the rules something to do.
inline bool dots_make_something_due(const Frame& frame) {
  const auto is_released = [&](std::size_t ghost) {
    return frame.state.ghosts[ghost].is_waiting() && has_counted_enough(frame, ghost);
  };
  return frame.dots_left() == 0 || fruit_is_due(frame) || elroy_is_due(frame) || is_released(pinky) ||
         is_released(inky) || is_released(clyde);
}

/// The frames that come before the one in which a timer runs out.
inline int frames_before_a_timer(const Frame& frame) {
  const State& state = frame.state;
  int frames = frame.level.idle_frames - 1 - state.house.idle_frames;
  if (state.fright.on()) frames = std::min(frames, anyone_is_blue(state) ? (state.fright.half_steps_left - 1) / 2 : 0);
  if (mode_timer_runs(state))
    frames = std::min(frames, frame.level.pace.period_ends[state.period] - 1 - state.mode_timer);
  return frames;
}

/// The frames for which a ghost is sure to stay what it is, and to be met only where it is.
inline int frames_foreseeable(const Frame& frame, const Ghost& ghost) {
  constexpr int always = std::numeric_limits<int>::max();
  const Board& board = frame.board;
  if (ghost.is_eyes()) return 0;
  // One that has just come out still has the house's tile and speed.
  if (ghost.place == Place::out)
    return ghost.tile == tile_of(ghost.position) && ghost.slowed == board[ghost.tile].slow ? always : 0;
  if (ghost.place == Place::absent) return always;
  if (!board.doorstep) return ghost.place == Place::rising ? 0 : always;
  // In a classic house a ghost is met on its seat, where the player can go on level 256.
  if (frame.state.level == split_screen_level) return 0;
  if (ghost.is_waiting() || ghost.place == Place::stuck) return always;
  return 2 * (ghost.position.y - board.doorstep->y) - (frame.state.house.odd_frame ? 2 : 1);
}

inline int horizon(const Frame& frame) {
  if (frame.state.freeze.on) return 0;
  int frames = frames_before_a_timer(frame);
  for (const Ghost& ghost : frame.state.ghosts) frames = std::min(frames, frames_foreseeable(frame, ghost));
  return frames <= 0 || dots_make_something_due(frame) ? 0 : frames;
}

}  // namespace wakka::arcade::fast
