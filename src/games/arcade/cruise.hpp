#pragma once

// A short cut that changes no rule. Away from turnings a ghost's moves change only its place, so the `Cruise` makes
// those for all four ghosts at once, and hands a ghost back to `maze_move` for the others.
//
// While it is on, it holds the position and the speed mask of each ghost that is on the maze. A rule that changes who
// is on the maze, which mask a ghost uses or what it does at a tile's centre, calls `stop_cruising` first.

#include "games/arcade/ghost_moves.hpp"

namespace wakka::arcade {

inline void stop_cruising(State& state) {
  if (!state.cruising) return;
  for (std::size_t number = 0; number < ghost_count; ++number) {
    if (!state.ghosts[number].on_the_maze()) continue;
    state.catch_up(number);
    speed_of(state, number).bits = state.cruise.speed[number];
  }
  state.cruising = state.calm = false;
}

/// How many moves come before the next that needs the rules: a choice, a turn, a change of speed or the screen's edge.
inline unsigned foresee_plain_moves(Ghost& ghost, const Board& board) {
  const unsigned to_centre = moves_to_centre(ghost.position, ghost.move);
  const Pixel centre = ghost.position.nudged(ghost.move, to_centre);
  ghost.on_a_straight = false;
  if (!board.on_screen(centre) || board.is_slow(tile_on_screen(centre)) != ghost.slowed) [[unlikely]]
    return std::min(to_centre, moves_to_edge(ghost.position, ghost.move));
  // A blue ghost takes a draw at every centre.
  ghost.on_a_straight = !ghost.blue && !ghost.reverse && ghost.ahead == tile_on_screen(centre) && ghost.keeps_its_way();
  return to_centre + (ghost.on_a_straight ? 8 * board[ghost.ahead].straight(ghost.move) : 0);
}

inline void set_course(Cruise& cruise, Ghost& ghost, std::size_t number, const Board& board) {
  store_one(cruise.position, number, ghost.position.packed());
  store_one(cruise.step, number, Pixel::step(ghost.move).packed());
  store_one(cruise.plain_moves, number, foresee_plain_moves(ghost, board));
}

inline void start_cruising(State& state, const Board& board) {
  Cruise cruise;
  for (std::size_t number = 0; number < ghost_count; ++number) {
    Ghost& ghost = state.ghosts[number];
    if (!ghost.on_the_maze()) {
      cruise.position[number] = centre_pixel(ghost.tile).packed();  // It stands still there, for `anyone_on`.
      continue;
    }
    const bool just_out = ghost.tile != tile_of(ghost.position) || ghost.slowed != board.is_slow(ghost.tile);
    if (just_out) return;
    cruise.speed[number] = speed_of(state, number).bits;
    set_course(cruise, ghost, number, board);
  }
  state.cruise = cruise;
  state.cruising = true;
}

inline bool anyone_on(const Cruise& cruise, Tile tile) {
  return top_bits(std::bit_cast<Lanes>(tiles_of(load(cruise.position)) == tile.packed())) != 0;
}

/// Whether anyone is within seven pixels on both axes, by the machine's one-byte coordinates.
inline bool anyone_near(const Cruise& cruise, Pixel pixel) {
  const Lanes apart = add_points(load(cruise.position), Lanes{} + (Pixel{8, 8} - pixel).packed());
  return top_bits(std::bit_cast<Lanes>((apart & 0x00F0'00F0U) == 0)) != 0;
}

/// Takes back a ghost's last move, which was not a plain one, and makes it by the rules.
inline void redo_move(Frame& frame, std::size_t number) {
  State& state = frame.state;
  Ghost& ghost = state.ghosts[number];
  ghost.position = Pixel::unpacked(state.cruise.position[number]).moved(opposite(ghost.move));
  ghost.ahead = ghost.on_a_straight ? tile_on_screen(ghost.position) : ghost.ahead;
  const bool was_slowed = ghost.slowed;
  maze_move(frame, number);
  if (ghost.slowed != was_slowed) [[unlikely]] {
    speed_of(state, number, was_slowed).bits = state.cruise.speed[number];
    state.cruise.speed[number] = speed_of(state, number).bits;
  }
  set_course(state.cruise, ghost, number, frame.board);
}

/// One half-step for all the ghosts on the maze.
inline void ghosts_turn(Frame& frame) {
  Cruise& cruise = frame.state.cruise;
  if (!frame.state.cruising) [[unlikely]] {
    for (std::size_t number = 0; number < ghost_count; ++number) ghost_turn(frame, number);
    start_cruising(frame.state, frame.board);
    return;
  }
  const Lanes moving = spread_top_bits(load(cruise.speed));  // All ones is -1.
  store(cruise.speed, (load(cruise.speed) << 1U) - moving);
  store(cruise.position, add_points(load(cruise.position), load(cruise.step) & moving));
  store(cruise.plain_moves, load(cruise.plain_moves) + moving);
  for (unsigned overrun = top_bits(load(cruise.plain_moves)); overrun != 0; overrun &= overrun - 1)
    redo_move(frame, static_cast<std::size_t>(std::countr_zero(overrun)));
}

}  // namespace wakka::arcade
