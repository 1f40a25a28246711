#pragma once

// The player meets a ghost, and one of them eats the other.

#include <optional>

#include "games/arcade/rules/scoring.hpp"

namespace wakka::arcade {

/// The pixel test: a second, finer one that the machine makes during fright. It finds a ghost up to three pixels
/// left of the player and up to three below, but not the other way. One that is not blue kills him by it too.
inline bool touches_in_fright(const Frame& frame, const Ghost& ghost) {
  const Quirks& quirks = frame.board.quirks;
  if (ghost.place != Place::out && !quirks.stray_eyes) return false;
  const auto is_near = [&](int apart) { return wrap(apart, quirks.byte_arithmetic ? 256 : 65'536) < 4; };
  const Pixel player = frame.state.player.position;
  return is_near(player.x - ghost.position.x) && is_near(ghost.position.y - player.y);
}

/// The ghost on the player's tile. Two that swap tiles in one half-step pass through each other.
inline std::optional<std::size_t> ghost_met(const Frame& frame) {
  const State& state = frame.state;
  for (const std::size_t number : {clyde, inky, pinky, blinky}) {
    if (state.ghosts[number].tile == state.player.tile && !state.ghosts[number].is_eyes()) return number;
  }
  if (!state.fright.on()) return std::nullopt;
  for (const std::size_t number : {clyde, inky, pinky, blinky}) {
    if (touches_in_fright(frame, state.ghosts[number]) && !state.ghosts[number].is_eyes()) return number;
  }
  return std::nullopt;
}

inline void collide(Frame& frame, std::size_t ghost) {
  State& state = frame.state;
  if (!state.ghosts[ghost].blue) {
    frame.events.add(Event::caught);
    return;
  }
  score(frame, ghost_points(state.fright.ghosts_eaten++));
  frame.events.add(Event::ghost_eaten);
  state.freeze = {.on = true, .ghost = static_cast<std::uint8_t>(ghost)};
}

inline void count_down_freeze(Freeze& freeze) {
  if (freeze.tenths_left > 0) --freeze.tenths_left;
}

/// For a second only the eyes of ghosts eaten earlier move. Then the ghost just eaten becomes eyes too.
inline void run_freeze(Frame& frame) {
  Freeze& freeze = frame.state.freeze;
  if (!freeze.wait_started) {
    freeze.wait_started = true;
    freeze.tenths_left = 10;
  } else if (freeze.tenths_left == 0) {
    Ghost& eaten = frame.state.ghosts[freeze.ghost];
    eaten.eyes = Eyes::returning;
    // The machine lets a ghost eaten in the doorway go on rising while its eyes return, so it strays through walls.
    if (!frame.board.quirks.stray_eyes) eaten.place = Place::out;
    freeze = {};
  }
}

}  // namespace wakka::arcade
