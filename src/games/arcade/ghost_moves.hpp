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
  ghost.slowed = board[ghost.tile].slow;
}

/// How many moves come before the next that starts at a tile's centre or crosses its edge.
constexpr std::uint8_t plain_moves_from(Pixel pixel, Direction way) {
  // For each direction, a digit for each pixel across the tile. The first pixel's is on the right.
  constexpr std::array<std::uint32_t, 4> digits{0x0123'0123, 0x0120'1234, 0x4321'0210, 0x3210'3210};
  const int along = is_horizontal(way) ? pixel.x : pixel.y;
  return (digits[index_of(way)] >> (4 * (along & 7))) & 7U;
}

inline void maze_move(Frame& frame, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  if (is_centred(ghost.position, ghost.move)) pass_tile_centre(frame, number);
  advance_one_pixel(ghost, frame.board);
}

/// Blinky speeds up twice as the dots run out, but not before Clyde has been released.
inline void update_elroy(Frame& frame) {
  State& state = frame.state;
  if (state.ghosts[clyde].place == Place::waiting) return;
  const int dots_left = frame.board.dots_to_clear - state.dots_eaten;
  while (state.elroy_stage < 2 && dots_left <= frame.level.elroy_dots[state.elroy_stage]) ++state.elroy_stage;
}

inline SpeedMask& speed_of(Frame& frame, std::size_t number) {
  State& state = frame.state;
  Ghost& ghost = state.ghosts[number];
  if (ghost.slowed) return ghost.tunnel_speed;
  if (ghost.blue) return ghost.fright_speed;
  if (number == blinky && state.elroy_stage > 0) return state.elroy_speeds[state.elroy_stage - 1U];
  return ghost.speed;
}

inline void ghost_turn(Frame& frame, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  if (ghost.place != Place::out || ghost.eyes != Eyes::no) return;
  if (number == blinky) update_elroy(frame);
  // Three moves in four change nothing but the position. Those are multiplied by the mask's bit and not skipped,
  // because no processor can predict ten interleaved speed masks.
  const unsigned moves = speed_of(frame, number).consult();
  const int plain_moves_left = ghost.plain_moves - static_cast<int>(moves);
  if (plain_moves_left < 0) {
    maze_move(frame, number);
    ghost.plain_moves = plain_moves_from(ghost.position, ghost.move);
  } else {
    ghost.plain_moves = static_cast<std::uint8_t>(plain_moves_left);
    ghost.position = ghost.position.nudged(ghost.move, moves);
  }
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
