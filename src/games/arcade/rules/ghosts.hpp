#pragma once

// How a ghost travels through the maze, and how fast. targets.hpp says which way it chooses.

#include "games/arcade/rules/frame.hpp"

namespace wakka::arcade {

/// A ghost in a tunnel's mouth does not decide. Nor does a hunting one in a no-up zone, so it goes straight on.
inline bool decides_at(const Square& square, const Ghost& ghost, const Quirks& quirks) {
  return !square.tunnel_mouth && (ghost.blue || !(square.no_up && quirks.skipped_decisions));
}

/// At the centre of a tile a ghost takes the turn that it planned, or reverses, and queues its next decision.
inline void pass_tile_centre(Frame& frame, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  const Board& board = frame.board;
  ghost.ahead = board.with_column_wrapped(ghost.ahead);
  const Square& square = board[ghost.ahead];
  if (decides_at(square, ghost, board.quirks)) frame.queue_decision(number);
  if (ghost.reverse) {
    ghost.reverse = false;
    const Direction back = opposite(ghost.facing);
    if (square.exits.has(back) || board.quirks.through_walls) ghost.plan(back);
  }
  ghost.ahead = board.with_row_wrapped(ghost.ahead.moved(ghost.next_heading));
  ghost.heading = ghost.next_heading;
  ghost.facing = ghost.next_facing;
}

inline void advance_one_pixel(Ghost& ghost, const Board& board) {
  ghost.position = board.wrapped(ghost.position.moved(ghost.heading));
  ghost.tile = tile_of(ghost.position);
  ghost.slowed = board[ghost.tile].slow;
}

inline void maze_move(Frame& frame, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  if (is_centred(ghost.position, ghost.heading)) pass_tile_centre(frame, number);
  advance_one_pixel(ghost, frame.board);
}

/// Blinky speeds up twice as the dots run out, and is then called Elroy. But not while Clyde waits in the house.
inline bool elroy_is_due(const Frame& frame) {
  const State& state = frame.state;
  return state.elroy_stage < 2 && frame.dots_left() <= frame.level.elroy_dots[state.elroy_stage] &&
         !state.ghosts[clyde].is_waiting();
}

/// A tunnel slows even a blue ghost or Elroy. Only the mask in use rotates, and the others go on later where they were.
inline SpeedMask& speed_of(State& state, std::size_t number) {
  Ghost& ghost = state.ghosts[number];
  if (ghost.slowed) return ghost.tunnel_speed;
  if (ghost.blue) return ghost.fright_speed;
  if (number == blinky && state.elroy_stage > 0) return state.elroy_speeds[state.elroy_stage - 1U];
  return ghost.speed;
}

inline void update_ghost(Frame& frame, std::size_t number) {
  if (!frame.state.ghosts[number].on_the_maze()) return;
  while (number == blinky && elroy_is_due(frame)) ++frame.state.elroy_stage;
  if (speed_of(frame.state, number).says_move()) maze_move(frame, number);
}

/// Moves one pixel towards ever smaller distances in `field`, and returns false at the goal. This is for other mazes,
/// where the machine's fixed moves would not arrive.
inline bool walk_downhill(Ghost& ghost, const Board& board, const Distances& field) {
  const Tile cell = tile_of(ghost.position) - maze_origin;
  if (is_centred(ghost.position, ghost.heading) && board.maze->contains(cell)) {
    const auto way = field.downhill(*board.maze, cell, ghost.heading);
    if (!way) return false;
    ghost.set_off(*way);
  }
  advance_one_pixel(ghost, board);
  return true;
}

}  // namespace wakka::arcade
