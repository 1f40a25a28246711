#pragma once

// Who leaves the house when, and how ghosts move in it.

#include "games/arcade/cruise.hpp"

namespace wakka::arcade {

/// The values of the global counter that release Pinky and Inky, and the one at which Clyde switches it off.
inline constexpr std::array<int, ghost_count> global_limits{0, 7, 17, 32};

inline constexpr int seat_depth = 24;

/// A ghost's starting place in a classic house, where eyes revive too. Blinky borrows Pinky's.
constexpr Pixel seat_of(Pixel doorstep, std::size_t ghost) {
  constexpr std::array<int, ghost_count> across{0, 0, -16, 16};
  return doorstep + Pixel{across[ghost], seat_depth};
}

inline bool is_waiting(const State& state, std::size_t ghost) { return state.ghosts[ghost].place == Place::waiting; }

inline void release(Frame& frame, std::size_t ghost) {
  stop_cruising(frame.state);
  frame.state.ghosts[ghost].place = ghost == pinky || !frame.board.doorstep ? Place::rising : Place::sliding;
}

/// Puts a ghost on the maze at the centre of its tile.
inline void come_out(Ghost& ghost, const Board& board) {
  const Directions ways = board[ghost.tile].exits.onward(ghost.move);
  ghost.place = ways.empty() ? Place::walled_in : Place::out;
  ghost.ahead = ghost.tile;
  ghost.slowed = board.is_slow(ghost.tile);
  if (!ways.empty()) ghost.set_off(ways.has(ghost.move) ? ghost.move : ways.first());
}

/// Puts a ghost on its start in a maze without a classic house.
inline void take_start(Ghost& ghost, std::size_t number, const Board& board) {
  const Tile start = board.routes.start(number);
  ghost.tile = ghost.ahead = start + maze_origin;
  ghost.position = centre_pixel(ghost.tile);
  ghost.place = number == blinky ? Place::rising : Place::waiting;
  if (!board.routes.indoors(start)) come_out(ghost, board);
}

inline void count_dot_for_house(State& state) {
  House& house = state.house;
  house.counts_changed = true;
  state.calm = false;
  if (house.global_counter_on) {
    ++house.global_counter;
  } else if (is_waiting(state, clyde) || state.ghosts[clyde].place == Place::absent) {
    const std::size_t first_in_line = is_waiting(state, pinky) ? pinky : inky;
    ++house.personal_counters[is_waiting(state, inky) ? first_in_line : clyde];
  }
}

inline void release_by_dot_count(Frame& frame) {
  House& house = frame.state.house;
  house.counts_changed = false;
  for (const std::size_t ghost : {pinky, inky, clyde}) {
    if (!is_waiting(frame.state, ghost)) continue;
    if (!house.global_counter_on) {
      if (house.personal_counters[ghost] >= frame.level.dot_limits[ghost]) release(frame, ghost);
    } else if (house.global_counter == global_limits[ghost]) {
      // If Clyde is away at 32 the counter stays on for good, and revived ghosts are stuck until the player idles.
      if (ghost == clyde) {
        house.global_counter = 0;
        house.global_counter_on = false;
        house.counts_changed = true;
      } else {
        release(frame, ghost);
      }
    }
  }
}

/// A player who stops eating cannot keep the ghosts at home.
inline void run_idle_timer(Frame& frame) {
  House& house = frame.state.house;
  if (frame.state.dots_eaten != house.dots_seen) {
    house.idle_frames = 0;
    return;
  }
  if (++house.idle_frames < frame.level.idle_frames) return;
  house.idle_frames = 0;
  for (const std::size_t ghost : {pinky, inky, clyde}) {
    if (!is_waiting(frame.state, ghost)) continue;
    release(frame, ghost);
    return;
  }
}

inline void step_facing(Ghost& ghost, const Board& board, Direction way) {
  ghost.position = board.wrapped(ghost.position.moved(way));
  ghost.face(way);
}

inline void move_in_classic_house(State& state, std::size_t number, const Board& board, Pixel doorstep) {
  Ghost& ghost = state.ghosts[number];
  if (ghost.place == Place::waiting) {
    const int off_seat = ghost.position.y - (doorstep.y + seat_depth);
    if (off_seat == -4 || off_seat == 4) ghost.plan(opposite(ghost.dir));
    ghost.dir = ghost.next_dir;
    ghost.position = ghost.position.nudged(ghost.next_move, 1);
  } else if (ghost.place == Place::sliding) {
    step_facing(ghost, board, number == inky ? Direction::right : Direction::left);
    if (ghost.position.x == doorstep.x) ghost.place = Place::rising;
  } else {
    step_facing(ghost, board, Direction::up);
    if (ghost.position.y != doorstep.y) return;
    stop_cruising(state);
    ghost.place = Place::out;
    ghost.ahead = tile_of(doorstep);
    ghost.set_off(Direction::left);
  }
}

inline void move_ghosts_in_house(Frame& frame) {
  const Board& board = frame.board;
  frame.state.house.beat = !frame.state.house.beat;
  if (frame.state.house.beat) return;
#pragma GCC unroll 4
  for (std::size_t number = 0; number < ghost_count; ++number) {
    Ghost& ghost = frame.state.ghosts[number];
    if (ghost.place == Place::out || ghost.place == Place::absent) continue;
    if (board.doorstep) {
      move_in_classic_house(frame.state, number, board, *board.doorstep);
    } else if (ghost.place == Place::rising) {
      stop_cruising(frame.state);
      if (!walk_downhill(ghost, board, board.routes.way_out())) come_out(ghost, board);
    }
  }
}

}  // namespace wakka::arcade
