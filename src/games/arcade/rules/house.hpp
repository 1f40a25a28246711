#pragma once

// Who leaves the house when, and how ghosts move in it.

#include "games/arcade/rules/ghosts.hpp"

namespace wakka::arcade {

/// The values of the global counter that release Pinky and Inky, and the one at which Clyde switches it off.
inline constexpr std::array<int, ghost_count> global_limits{0, 7, 17, 32};

/// A ghost's starting place in a classic house, where its eyes revive too. Blinky borrows Pinky's.
constexpr Pixel seat_of(Pixel doorstep, std::size_t ghost) {
  constexpr std::array<int, ghost_count> across{0, 0, -16, 16};
  return doorstep + Pixel{across[ghost], 24};
}

inline void release(Frame& frame, std::size_t ghost) {
  frame.state.ghosts[ghost].place = ghost == pinky || !frame.board.doorstep ? Place::rising : Place::to_middle;
}

/// After a death the global counter counts the dots. Otherwise one personal counter does: Clyde's if Inky is out,
/// Inky's if Pinky is out, or else Pinky's. Once Clyde is out, none counts.
inline void count_dot_for_house(State& state) {
  House& house = state.house;
  if (house.global_counter_on) {
    ++house.global_counter;
  } else if (state.ghosts[clyde].is_waiting() || state.ghosts[clyde].place == Place::absent) {
    const std::size_t first_in_line = state.ghosts[pinky].is_waiting() ? pinky : inky;
    ++house.personal_counters[state.ghosts[inky].is_waiting() ? first_in_line : clyde];
  }
}

/// A personal counter must be at its limit or above. The global one must be exactly at it.
inline bool has_counted_enough(const Frame& frame, std::size_t ghost) {
  const House& house = frame.state.house;
  return house.global_counter_on ? house.global_counter == global_limits[ghost]
                                 : house.personal_counters[ghost] >= frame.level.dot_limits[ghost];
}

/// If Clyde is away at 32 the global counter stays on for good, and revived ghosts are stuck until the player idles.
inline void release_by_dot_count(Frame& frame) {
  House& house = frame.state.house;
  for (const std::size_t ghost : {pinky, inky, clyde}) {
    if (!frame.state.ghosts[ghost].is_waiting() || !has_counted_enough(frame, ghost)) continue;
    if (ghost == clyde && house.global_counter_on) {
      house.global_counter = 0;
      house.global_counter_on = false;
    } else {
      release(frame, ghost);
    }
  }
}

/// A player who stops eating cannot keep the ghosts at home: each time that this runs out, one leaves.
inline void run_idle_timer(Frame& frame) {
  House& house = frame.state.house;
  if (frame.state.dots_eaten != house.dots_seen) {
    house.idle_frames = 0;
    return;
  }
  if (++house.idle_frames < frame.level.idle_frames) return;
  house.idle_frames = 0;
  for (const std::size_t ghost : {pinky, inky, clyde}) {
    if (!frame.state.ghosts[ghost].is_waiting()) continue;
    release(frame, ghost);
    return;
  }
}

inline void step_facing(Ghost& ghost, const Board& board, Direction way) {
  ghost.position = board.wrapped(ghost.position.moved(way));
  ghost.face(way);
}

/// A waiting ghost bobs four pixels above and below its seat.
inline void bob(Ghost& ghost, const Board& board, Pixel seat) {
  if (ghost.position.y == seat.y - 4 || ghost.position.y == seat.y + 4) ghost.plan(opposite(ghost.facing));
  ghost.facing = ghost.next_facing;
  ghost.position = board.wrapped(ghost.position.moved(ghost.next_heading));
}

/// A released ghost slides to the middle, rises through the door, and sets off to the left. If it was told to
/// reverse while inside, it does so at the first tile's centre, and so seems to leave to the right.
inline void move_in_classic_house(Ghost& ghost, std::size_t number, const Board& board, Pixel doorstep) {
  if (ghost.place == Place::waiting) {
    bob(ghost, board, seat_of(doorstep, number));
  } else if (ghost.place == Place::to_middle) {
    step_facing(ghost, board, number == inky ? Direction::right : Direction::left);
    if (ghost.position.x == doorstep.x) ghost.place = Place::rising;
  } else if (ghost.place == Place::rising) {
    step_facing(ghost, board, Direction::up);
    if (ghost.position.y != doorstep.y) return;
    ghost.place = Place::out;
    ghost.ahead = tile_of(doorstep);
    ghost.set_off(Direction::left);
  }
}

/// In a maze without a classic house, puts a ghost on the maze at the centre of its tile.
inline void come_out(Ghost& ghost, const Board& board) {
  const Directions ways = board[ghost.tile].exits.onward(ghost.heading);
  ghost.place = ways.empty() ? Place::stuck : Place::out;
  ghost.ahead = ghost.tile;
  ghost.slowed = board[ghost.tile].slow;
  if (!ways.empty()) ghost.set_off(ways.has(ghost.heading) ? ghost.heading : ways.first());
}

/// In a maze without a classic house, puts a ghost on its start.
inline void take_start(Ghost& ghost, std::size_t number, const Board& board) {
  const Tile start = board.routes.start(number);
  ghost.tile = ghost.ahead = start + maze_origin;
  ghost.position = centre_pixel(ghost.tile);
  ghost.place = number == blinky ? Place::rising : Place::waiting;
  if (!board.routes.indoors(start)) come_out(ghost, board);
}

inline void move_ghosts_in_house(Frame& frame) {
  const Board& board = frame.board;
  frame.state.house.odd_frame = !frame.state.house.odd_frame;
  if (frame.state.house.odd_frame) return;
  for (const std::size_t number : {blinky, pinky, inky, clyde}) {
    Ghost& ghost = frame.state.ghosts[number];
    if (board.doorstep) {
      move_in_classic_house(ghost, number, board, *board.doorstep);
    } else if (ghost.place == Place::rising && !walk_downhill(ghost, board, board.routes.way_out())) {
      come_out(ghost, board);
    }
  }
}

}  // namespace wakka::arcade
