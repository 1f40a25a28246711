#pragma once

// Fright, collisions, and the way home of an eaten ghost.

#include <algorithm>

#include "games/arcade/house.hpp"

namespace wakka::arcade {

/// Even eyes and ghosts in the house turn blue and are told to reverse.
inline void start_fright(Frame& frame) {
  stop_cruising(frame.state);
  Fright& fright = frame.state.fright;
  fright = {.half_steps_left = frame.level.fright_half_steps, .draws_taken = fright.draws_taken};
  for (Ghost& ghost : frame.state.ghosts) ghost.blue = ghost.reverse = ghost.place != Place::absent;
}

inline void run_fright_timer(State& state) {
  const bool anyone_blue = std::ranges::any_of(state.ghosts, &Ghost::blue);
  if (anyone_blue && --state.fright.half_steps_left > 0) return;
  stop_cruising(state);
  state.fright.half_steps_left = 0;
  for (Ghost& ghost : state.ghosts) ghost.blue = ghost.blue && ghost.eyes != Eyes::no;
}

inline void run_flashing(Fright& fright) {
  if (fright.flash_counter == 0) {
    fright.flash_counter = 14;
    if (fright.half_steps_left < 256) fright.white = !fright.white;
  }
  --fright.flash_counter;
}

constexpr int ghost_points(int eaten_before) { return 200 << std::min(eaten_before, 3); }

/// The second, finer test that the machine makes during fright. It can kill as well as feed.
inline bool touches_in_fright(const Frame& frame, const Ghost& ghost) {
  const Pixel player = frame.state.player.position;
  if (!frame.board.machine && ghost.place != Place::out) return false;
  const int mask = frame.board.machine ? 0xFF : 0xFFFF;
  return ((player.x - ghost.position.x) & mask) < 4 && ((ghost.position.y - player.y) & mask) < 4;
}

/// A quick test that spares `ghost_met` on most half-steps. The cruise does not follow ghosts in the house.
inline bool may_meet_a_ghost(const Frame& frame) {
  const State& state = frame.state;
  if (!state.cruising) return true;
  if (!state.fright.on()) return anyone_on(state.cruise, state.player.tile);
  const Pixel from_door = state.player.position - frame.board.doorstep.value_or(Pixel{});
  const bool at_the_house = std::abs(from_door.x) < 24 && from_door.y > -8 && from_door.y < 40;
  return at_the_house || anyone_near(state.cruise, state.player.position);
}

/// The ghost that the player has run into, or `ghost_count`. Two that swap tiles in one half-step miss each other.
inline std::size_t ghost_met(const Frame& frame) {
  State& state = frame.state;

  for (std::size_t number = 0; number < ghost_count; ++number) state.catch_up(number);
  const auto shares_his_tile = [&](std::size_t number) { return state.ghosts[number].tile == state.player.tile; };

  for (const std::size_t number : {clyde, inky, pinky, blinky}) {
    if (shares_his_tile(number) && state.ghosts[number].eyes == Eyes::no) return number;
  }
  if (!state.fright.on()) return ghost_count;
  for (const std::size_t number : {clyde, inky, pinky, blinky}) {
    if (touches_in_fright(frame, state.ghosts[number]) && state.ghosts[number].eyes == Eyes::no) return number;
  }
  return ghost_count;
}

inline void collide(Frame& frame, std::size_t ghost) {
  State& state = frame.state;
  stop_cruising(state);
  if (!state.ghosts[ghost].blue) {
    frame.events.add(Event::caught);
    return;
  }
  frame.score(ghost_points(state.fright.ghosts_eaten++));
  frame.events.add(Event::ghost_eaten);
  state.anyone_eaten = true;
  state.freeze = {.on = true, .ghost = static_cast<std::uint8_t>(ghost)};
}

inline void run_freeze(Frame& frame) {
  Freeze& freeze = frame.state.freeze;
  if (!freeze.wait_started) {
    freeze.wait_started = true;
    freeze.ticks_left = 10;
  } else if (freeze.ticks_left == 0) {
    Ghost& eaten = frame.state.ghosts[freeze.ghost];
    eaten.eyes = Eyes::returning;
    // The machine forgets this, so a ghost eaten in the doorway rises and returns at once, and strays through walls.
    if (!frame.board.machine) eaten.place = Place::out;
    freeze = {};
  }
}

inline void revive(State& state, std::size_t number, Pixel doorstep) {
  stop_cruising(state);
  Ghost& ghost = state.ghosts[number];
  ghost.eyes = Eyes::no;
  ghost.blue = false;
  ghost.tile = ghost.ahead = tile_of(seat_of(doorstep, number));
  ghost.place = number == blinky ? Place::rising : Place::waiting;
}

/// The machine's eyes simply aim at the door, which on many other mazes would send them round a block for ever.
inline void return_to_doorstep(Frame& frame, std::size_t number, Pixel doorstep) {
  Ghost& ghost = frame.state.ghosts[number];
  if (frame.board.machine) {
    maze_move(frame, number);
  } else if (!walk_downhill(ghost, frame.board, frame.board.way_to_doorstep)) {
    ghost.set_off(ghost.position.x < doorstep.x ? Direction::right : Direction::left);
    advance_one_pixel(ghost, frame.board);
  }
  if (ghost.position != doorstep) return;
  ghost.eyes = Eyes::descending;
  if (!frame.board.machine) ghost.plan(Direction::up);
}

inline void move_eyes_to_classic_house(Frame& frame, std::size_t number, Pixel doorstep) {
  Ghost& ghost = frame.state.ghosts[number];
  const Pixel seat = seat_of(doorstep, number);
  if (ghost.eyes == Eyes::returning) {
    return_to_doorstep(frame, number, doorstep);
  } else if (ghost.eyes == Eyes::descending) {
    step_facing(ghost, frame.board, Direction::down);
    if (ghost.position.y != seat.y + 4) return;
    ghost.eyes = Eyes::sidling;
    if (number == blinky || number == pinky) revive(frame.state, number, doorstep);
  } else {
    step_facing(ghost, frame.board, number == inky ? Direction::left : Direction::right);
    if (ghost.position.x != seat.x) return;
    ghost.face(Direction::down);
    revive(frame.state, number, doorstep);
  }
}

inline void move_eyes(Frame& frame, std::size_t number) {
  const Board& board = frame.board;
  Ghost& ghost = frame.state.ghosts[number];
  if (board.doorstep) {
    move_eyes_to_classic_house(frame, number, *board.doorstep);
  } else if (!walk_downhill(ghost, board, board.routes.way_home(number)) &&
             board.routes.may_revive(number, frame.state.player.tile - maze_origin)) {
    stop_cruising(frame.state);
    ghost.eyes = Eyes::no;
    ghost.blue = false;
    take_start(ghost, number, board);
  }
}

}  // namespace wakka::arcade
