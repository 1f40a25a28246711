#pragma once

// The plain moves of all four ghosts are made at once, in the forecast. The rules make each of the others.

#include "games/arcade/fast/distances.hpp"
#include "games/arcade/fast/forecast.hpp"
#include "games/arcade/rules/house.hpp"
#include "games/arcade/rules/targets.hpp"

namespace wakka::arcade::fast {

/// The tiles after `ghost.ahead` that leave it no choice and no change of speed. A blue ghost draws even there.
inline int straight_tiles(const Ghost& ghost, const Board& board) {
  const Direction way = ghost.heading;
  if (ghost.next_heading != way || ghost.next_facing != way || ghost.facing != way || ghost.blue || ghost.reverse)
    return 0;
  const Directions on_and_back = is_horizontal(way) ? horizontal_directions : vertical_directions;
  int count = 0;
  for (Tile tile = ghost.ahead.moved(way); is_within_bounds(centre_pixel(tile), board); tile = tile.moved(way)) {
    if (board[tile].exits != on_and_back || board[tile].slow != ghost.slowed) break;
    ++count;
  }
  return count;
}

/// Its plain moves end at the next centre. If it `has_planned` to go straight on there, they end further on.
inline void foresee_on_the_maze(ForecastState& state, std::size_t number, const Board& board, bool has_planned) {
  Forecast& forecast = state.forecast;
  const Ghost& ghost = state.ghosts[number];
  const Direction way = ghost.heading;
  int moves = moves_to_centre(ghost.position, way);
  const Pixel centre = ghost.position.moved(way, moves);
  int straight = 0;
  if (!is_within_bounds(centre, board) || board[tile_of(centre)].slow != ghost.slowed) [[unlikely]] {
    moves = std::min(moves, moves_left_in_tile(ghost.position, way));
  } else if (has_planned && ghost.ahead == tile_of(centre)) {
    straight = straight_tiles(ghost, board);
  }
  forecast.offsets[number].ahead = straight > 0 ? state.offset_of(&ghost.ahead) : state.offset_of(&forecast.nowhere);
  set_lane(forecast.steps, number, Pixel::step(way).packed());
  set_lane(forecast.plain_moves, number, static_cast<std::uint32_t>(moves + 8 * straight));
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
  forecast.bobs[number] = ghost.is_waiting() && moves > 0 && ghost.facing == way && ghost.next_facing == way;
  set_lane(forecast.steps, number, Pixel::step(way).packed());
  set_lane(forecast.plain_moves, number, static_cast<std::uint32_t>(ghost.facing == ghost.next_facing ? moves : 0));
}

inline void take_speed(ForecastState& state, std::size_t number) {
  const SpeedMask& speed = speed_of(state, number);
  state.forecast.offsets[number].speed = state.offset_of(&speed);
  set_lane(state.forecast.speeds, number, speed.bits);
}

/// At the start of a frame.
inline void foresee_ghosts(ForecastState& state, const Board& board) {
  Forecast& forecast = state.forecast;
  // A move in the house comes at the end of every second frame. Its second half-step is as good.
  const std::uint32_t house_speed = state.house.odd_frame ? 0x4444'4444 : 0x1111'1111;
  const std::uint16_t nowhere = state.offset_of(&forecast.nowhere);
  forecast.speeds = forecast.plain_moves = Lanes{};
  forecast.bobs = {};
  for (std::size_t number = 0; number < ghost_count; ++number) {
    const Ghost& ghost = state.ghosts[number];
    set_lane(forecast.positions, number, ghost.position.packed());
    forecast.offsets[number] = {nowhere, nowhere, nowhere};
    if (ghost.place == Place::out) {
      forecast.offsets[number].tile = state.offset_of(&ghost.tile);
      take_speed(state, number);
      foresee_on_the_maze(state, number, board, true);
    } else if (board.doorstep && ghost.place != Place::absent && ghost.place != Place::stuck) {
      set_lane(forecast.speeds, number, house_speed);
      foresee_in_the_house(forecast, ghost, number, *board.doorstep);
    }
  }
}

/// Brings some of the ghosts in the state up to date, as of these positions.
inline void catch_up(ForecastState& state, Lanes positions, std::size_t first, std::size_t count) {
  // Past its centre, the next tile is the one ahead: add 4 going right, 3 going down, -3 going left and -4 going up.
  const auto steps = std::bit_cast<Coordinates>(state.forecast.steps);
  const auto lead = std::bit_cast<Lanes>((7 * steps + Coordinates{1, 0, 1, 0, 1, 0, 1, 0}) >> 1);
  const Lanes speeds = state.forecast.speeds;
#pragma GCC unroll 4
  for (std::size_t number = first; number < first + count; ++number) {
    const Forecast::Offsets& offsets = state.forecast.offsets[number];
    state.ghosts[number].position = Pixel::unpacked(positions[number]);
    state.write_at(offsets.tile, tiles_of(positions)[number]);
    state.write_at(offsets.ahead, tiles_of(add_points(positions, lead))[number]);
    state.write_at(offsets.speed, speeds[number]);
  }
}

/// A waiting ghost has gone one pixel past the end of its bob.
inline void turn_in_the_house(Forecast& forecast, Ghost& ghost, std::size_t number) {
  ghost.plan(opposite(ghost.facing));
  ghost.facing = ghost.next_facing;
  const Lanes back = negated(forecast.steps) & only_lane(number);
  forecast.steps = add_points(forecast.steps, add_points(back, back));
  forecast.positions = add_points(forecast.positions, add_points(back, back));
  forecast.plain_moves += 8 & only_lane(number);
}

/// Takes back a ghost's last move, which was not a plain one, and has the rules make it.
inline void redo_move(Frame& frame, ForecastState& state, std::size_t number) {
  Forecast& forecast = state.forecast;
  Ghost& ghost = state.ghosts[number];
  if (forecast.bobs[number]) {
    turn_in_the_house(forecast, ghost, number);
    return;
  }
  catch_up(state, add_points(forecast.positions, negated(forecast.steps)), number, 1);
  if (ghost.place == Place::out) {
    const bool was_slowed = ghost.slowed;
    const std::size_t queued_before = frame.queued;
    maze_move(frame, number);
    // Where there is only one way on, the decision need not wait for the end of the frame.
    if (const Directions ways = allowed_ways(frame.board, ghost);
        frame.queued > queued_before && !ghost.blue && ways.size() == 1) {
      ghost.plan(ways.first());
      frame.queued = queued_before;
    }
    if (ghost.slowed != was_slowed) take_speed(state, number);
    foresee_on_the_maze(state, number, frame.board, frame.queued == queued_before);
  } else if (const auto doorstep = frame.board.doorstep) {
    move_in_classic_house(ghost, number, frame.board, *doorstep);
    foresee_in_the_house(forecast, ghost, number, *doorstep);
  }
  set_lane(forecast.positions, number, ghost.position.packed());
}

/// One half-step.
inline void move_ghosts(Frame& frame, ForecastState& state) {
  Forecast& forecast = state.forecast;
  const Lanes moving = spread_top_bits(forecast.speeds);  // All ones is -1.
  forecast.speeds = (forecast.speeds << 1U) - moving;
  forecast.positions = add_points(forecast.positions, forecast.steps & moving);
  forecast.plain_moves += moving;
  for (unsigned overrun = top_bits(forecast.plain_moves); overrun != 0; overrun &= overrun - 1)
    redo_move(frame, state, static_cast<std::size_t>(std::countr_zero(overrun)));
}

/// In fright, that is anyone within four pixels of the player's tile, by the machine's one-byte coordinates.
inline bool may_meet_a_ghost(const State& state, const Forecast& forecast, bool fright) {
  if (!fright) return any_is(tiles_of(forecast.positions), state.player.tile.packed());
  const Lanes apart =
      add_points(forecast.positions, Lanes{} + (Pixel{7, 8} - centre_pixel(state.player.tile)).packed());
  return any_is(apart & 0x00F0'00F0U, 0);
}

}  // namespace wakka::arcade::fast
