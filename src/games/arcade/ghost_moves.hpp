#pragma once

// How a ghost travels through the maze.

#include "games/arcade/frame.hpp"

namespace wakka::arcade {

/// At the centre of a tile a ghost takes the turn that it planned, and asks about the tile after.
inline void pass_tile_centre(Frame& frame, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  const Board& board = frame.board;
  ghost.ahead = board.with_column_wrapped(ghost.ahead);
  const Square& square = board[ghost.ahead];
  if (!square.tunnel_mouth && (ghost.blue || !square.skips_decision)) frame.request_decision(number, ghost.blue);
  if (ghost.reverse) [[unlikely]] {
    ghost.reverse = false;
    if (board.machine || square.exits.has(opposite(ghost.dir))) ghost.plan(opposite(ghost.dir));
  }
  ghost.ahead = board.with_row_wrapped(ghost.ahead.moved(ghost.next_move));
  ghost.move = ghost.next_move;
  ghost.dir = ghost.next_dir;
}

inline void advance_one_pixel(Ghost& ghost, const Board& board) {
  board.put(ghost, ghost.position.moved(ghost.move));
  ghost.slowed = board.is_slow(ghost.tile);
}

inline void maze_move(Frame& frame, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  if (is_centred(ghost.position, ghost.move)) pass_tile_centre(frame, number);
  advance_one_pixel(ghost, frame.board);
}

/// Blinky speeds up twice as the dots run out, but not before Clyde has been released.
inline bool elroy_is_due(const Frame& frame) {
  const State& state = frame.state;
  const int dots_left = frame.board.dots_to_clear - state.dots_eaten;
  return state.elroy_stage < 2 && dots_left <= frame.level.elroy_dots[state.elroy_stage] &&
         state.ghosts[clyde].place != Place::waiting;
}

inline SpeedMask& speed_of(State& state, std::size_t number, bool slowed) {
  Ghost& ghost = state.ghosts[number];
  if (slowed) return ghost.tunnel_speed;
  if (ghost.blue) return ghost.fright_speed;
  if (number == blinky && state.elroy_stage > 0) return state.elroy_speeds[state.elroy_stage - 1U];
  return ghost.speed;
}
inline SpeedMask& speed_of(State& state, std::size_t number) {
  return speed_of(state, number, state.ghosts[number].slowed);
}

inline void ghost_turn(Frame& frame, std::size_t number) {
  if (!frame.state.ghosts[number].on_the_maze()) return;
  while (number == blinky && elroy_is_due(frame)) ++frame.state.elroy_stage;
  if (speed_of(frame.state, number).consult() != 0) maze_move(frame, number);
}

/// One pixel along a shortest path, for mazes that the machine's ways were not made for. False at the path's end.
inline bool walk_downhill(Ghost& ghost, const Board& board, const Distances& field) {
  const Tile cell = tile_of(ghost.position) - maze_origin;
  if (is_centred(ghost.position, ghost.move) && board.maze->contains(cell)) {
    const auto way = field.downhill(*board.maze, cell, ghost.move);
    if (!way) return false;
    ghost.set_off(*way);
  }
  advance_one_pixel(ghost, board);
  return true;
}

}  // namespace wakka::arcade
