#pragma once

// An eaten ghost's way home. Eyes move on every half-step, and no tunnel slows them.

#include "games/arcade/rules/house.hpp"

namespace wakka::arcade {

/// Blinky leaves again at once. The others wait to be released.
inline void revive(Ghost& ghost, std::size_t number, Pixel doorstep) {
  ghost.eyes = Eyes::no;
  ghost.blue = false;
  ghost.tile = ghost.ahead = tile_of(seat_of(doorstep, number));
  ghost.place = number == blinky ? Place::rising : Place::waiting;
}

/// Aiming at the door would send eyes round a block for ever on many other mazes, so there they take a shortest path.
inline void return_to_doorstep(Frame& frame, std::size_t number, Pixel doorstep) {
  Ghost& ghost = frame.state.ghosts[number];
  const bool aims = frame.board.quirks.aiming_eyes;
  if (aims) {
    maze_move(frame, number);
  } else if (!walk_downhill(ghost, frame.board, frame.board.way_to_doorstep)) {
    ghost.set_off(ghost.position.x < doorstep.x ? Direction::right : Direction::left);
    advance_one_pixel(ghost, frame.board);
  }
  if (ghost.position != doorstep) return;
  ghost.eyes = Eyes::descending;
  if (!aims) ghost.plan(Direction::up);
}

inline void return_to_classic_house(Frame& frame, std::size_t number, Pixel doorstep) {
  Ghost& ghost = frame.state.ghosts[number];
  const Pixel seat = seat_of(doorstep, number);
  if (ghost.eyes == Eyes::returning) {
    return_to_doorstep(frame, number, doorstep);
  } else if (ghost.eyes == Eyes::descending) {
    step_facing(ghost, frame.board, Direction::down);
    if (ghost.position.y != seat.y + 4) return;
    ghost.eyes = Eyes::to_seat;
    if (number == blinky || number == pinky) revive(ghost, number, doorstep);
  } else {
    step_facing(ghost, frame.board, number == inky ? Direction::left : Direction::right);
    if (ghost.position.x != seat.x) return;
    ghost.face(Direction::down);
    revive(ghost, number, doorstep);
  }
}

/// In a maze without a classic house, eyes walk to their ghost's start.
inline void return_to_start(Frame& frame, std::size_t number) {
  const Board& board = frame.board;
  Ghost& ghost = frame.state.ghosts[number];
  if (walk_downhill(ghost, board, board.routes.way_home(number))) return;
  if (!board.routes.may_revive(number, frame.state.player.tile - maze_origin)) return;
  ghost.eyes = Eyes::no;
  ghost.blue = false;
  take_start(ghost, number, board);
}

inline void move_eyes(Frame& frame) {
  for (const std::size_t number : {blinky, pinky, inky, clyde}) {
    if (!frame.state.ghosts[number].is_eyes()) continue;
    if (frame.board.doorstep) {
      return_to_classic_house(frame, number, *frame.board.doorstep);
    } else {
      return_to_start(frame, number);
    }
  }
}

}  // namespace wakka::arcade
