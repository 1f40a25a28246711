#pragma once

// The plain moves of all four ghosts are made at once, in the forecast. The rules make each of the others.

#include "games/arcade/fast/distances.hpp"
#include "games/arcade/fast/forecast.hpp"
#include "games/arcade/rules/house.hpp"

namespace wakka::arcade::fast {

/// The tiles after `ghost.ahead` that leave it no choice and no change of speed.
inline int straight_tiles(const Ghost& ghost, const Board& board) {
  const Direction way = ghost.heading;
  const Directions on_and_back = is_horizontal(way) ? horizontal_directions : vertical_directions;
  int count = 0;
  for (Tile tile = ghost.ahead.moved(way); is_within_bounds(centre_pixel(tile), board); tile = tile.moved(way)) {
    if (board[tile].exits != on_and_back || board[tile].slow != ghost.slowed) break;
    ++count;
  }
  return count;
}

inline void foresee_on_the_maze(Forecast& forecast, const Ghost& ghost, std::size_t number, const Board& board,
                                bool has_planned = true) {
  const Direction way = ghost.heading;
  int moves = moves_to_centre(ghost.position, way);
  const Pixel centre = ghost.position.moved(way, moves);
  bool straight = false;
  if (!is_within_bounds(centre, board) || board[tile_of(centre)].slow != ghost.slowed) [[unlikely]] {
    moves = std::min(moves, moves_left_in_tile(ghost.position, way));
  } else if (has_planned && ghost.next_heading == way && ghost.facing == way && ghost.next_facing == way &&
             !ghost.blue && !ghost.reverse && ghost.ahead == tile_of(centre)) {  // A blue ghost draws at every centre.
    straight = true;
    moves += 8 * straight_tiles(ghost, board);
  }
  forecast.on_a_straight[number] = straight;
  set_lane(forecast.steps, number, Pixel::step(way).packed());
  set_lane(forecast.plain_moves, number, static_cast<std::uint32_t>(moves));
}

inline void foresee_in_the_house(Forecast& forecast, const Ghost& ghost, std::size_t number, Pixel doorstep) {
  const Direction way = ghost.is_waiting() ? ghost.next_heading : ghost.facing;
  const int below_seat = ghost.position.y - seat_of(doorstep, number).y;
  int moves = 0;
  if (ghost.is_waiting()) {
    if (std::abs(below_seat) < 4 && !is_horizontal(way)) moves = way == Direction::up ? 4 + below_seat : 4 - below_seat;
  } else if (ghost.place == Place::rising && way == Direction::up) {
    moves = ghost.position.y - doorstep.y - 1;
  }
  set_lane(forecast.steps, number, Pixel::step(way).packed());
  set_lane(forecast.plain_moves, number, static_cast<std::uint32_t>(ghost.facing == ghost.next_facing ? moves : 0));
}

inline void take_speed(Forecast& forecast, State& state, std::size_t number) {
  const SpeedMask& speed = speed_of(state, number);
  const auto offset = reinterpret_cast<const char*>(&speed) - reinterpret_cast<const char*>(&state);
  forecast.speed_offsets[number] = static_cast<std::uint8_t>(offset);
  set_lane(forecast.speeds, number, speed.bits);
}

inline void give_back_speed(const Forecast& forecast, State& state, std::size_t number) {
  static_assert(offsetof(State, cornering) < 256, "the speeds come first");
  reinterpret_cast<SpeedMask*>(reinterpret_cast<char*>(&state) + forecast.speed_offsets[number])->bits =
      forecast.speeds[number];
}

/// At the start of a frame.
inline void foresee_ghosts(Forecast& forecast, Frame& frame) {
  State& state = frame.state;
  // A move in the house comes at the end of every second frame. Its second half-step is as good.
  const std::uint32_t house_speed = state.house.beat ? 0x4444'4444 : 0x1111'1111;
  forecast.speeds = forecast.plain_moves = Lanes{};
  for (std::size_t number = 0; number < ghost_count; ++number) {
    const Ghost& ghost = state.ghosts[number];
    set_lane(forecast.positions, number, ghost.position.packed());
    if (ghost.place == Place::out) {
      take_speed(forecast, state, number);
      foresee_on_the_maze(forecast, ghost, number, frame.board);
    } else if (frame.board.doorstep) {
      set_lane(forecast.speeds, number, house_speed);
      foresee_in_the_house(forecast, ghost, number, *frame.board.doorstep);
    }
  }
}

/// Brings a ghost in the state up to date, as of this position.
inline void catch_up(State& state, const Forecast& forecast, std::size_t number, Pixel position) {
  Ghost& ghost = state.ghosts[number];
  ghost.position = position;
  if (ghost.place != Place::out) return;
  ghost.tile = tile_of(position);
  const std::array aheads{ghost.ahead, next_centre(position, ghost.heading)};
  ghost.ahead = aheads[forecast.on_a_straight[number] ? 1 : 0];
  give_back_speed(forecast, state, number);
}

inline void catch_up(State& state, const Forecast& forecast, std::size_t number) {
  catch_up(state, forecast, number, Pixel::unpacked(forecast.positions[number]));
}

inline void catch_up(State& state, const Forecast& forecast) {
#pragma GCC unroll 4
  for (std::size_t number = 0; number < ghost_count; ++number) catch_up(state, forecast, number);
}

/// Takes back a ghost's last move, which was not a plain one, and has the rules make it.
inline void redo_move(Frame& frame, Forecast& forecast, std::size_t number) {
  Ghost& ghost = frame.state.ghosts[number];
  catch_up(frame.state, forecast, number,
           Pixel::unpacked(add_points(forecast.positions, negated(forecast.steps))[number]));
  if (ghost.place == Place::out) {
    const bool was_slowed = ghost.slowed;
    const std::size_t requests_before = frame.request_count;
    maze_move(frame, number);
    if (ghost.slowed != was_slowed) take_speed(forecast, frame.state, number);
    foresee_on_the_maze(forecast, ghost, number, frame.board, frame.request_count == requests_before);
  } else if (const auto doorstep = frame.board.doorstep) {
    move_in_classic_house(ghost, number, frame.board, *doorstep);
    foresee_in_the_house(forecast, ghost, number, *doorstep);
  }
  set_lane(forecast.positions, number, ghost.position.packed());
}

/// One half-step.
inline void move_ghosts(Frame& frame, Forecast& forecast) {
  const Lanes moving = spread_top_bits(forecast.speeds);  // All ones is -1.
  forecast.speeds = (forecast.speeds << 1U) - moving;
  forecast.positions = add_points(forecast.positions, forecast.steps & moving);
  forecast.plain_moves += moving;
  for (unsigned overrun = top_bits(forecast.plain_moves); overrun != 0; overrun &= overrun - 1)
    redo_move(frame, forecast, static_cast<std::size_t>(std::countr_zero(overrun)));
}

/// In fright, that is anyone within seven pixels on both axes, by the machine's one-byte coordinates.
inline bool may_meet_a_ghost(const State& state, const Forecast& forecast) {
  if (!state.fright.on()) return any_is(tiles_of(forecast.positions), state.player.tile.packed());
  const Lanes apart = add_points(forecast.positions, Lanes{} + (Pixel{8, 8} - state.player.position).packed());
  return any_is(apart & 0x00F0'00F0U, 0);
}

}  // namespace wakka::arcade::fast
