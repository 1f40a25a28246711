#pragma once

// The player's plain moves are straight ones within a tile. Turning back is one too, and so is pushing at a wall.
// They are only counted, until he catches up. The rules make each of the others.

#include <utility>

#include "games/arcade/fast/distances.hpp"
#include "games/arcade/fast/forecast.hpp"
#include "games/arcade/rules/player.hpp"

namespace wakka::arcade::fast {

/// This follows `steer`, with arithmetic in place of branches: no processor can predict a stick.
inline void foresee_player(Forecast::Walk& walk, const Frame& frame, Input stick) {
  const State& state = frame.state;
  const Player& player = state.player;
  const Square& square = frame.board[player.tile];
  const auto either = [](bool first, unsigned a, unsigned b) {
    return static_cast<Direction>(b ^ ((a ^ b) & -static_cast<unsigned>(first)));
  };
  const unsigned pushed = (1U << static_cast<unsigned>(stick)) >> 1U;  // As a set of directions.
  const unsigned exits = square.exits.bits();
  walk.stick = stick;
  walk.last_pushed = either(pushed != 0, index_of(direction_of(stick)), index_of(player.last_pushed));
  walk.way = either((pushed & exits) != 0, index_of(walk.last_pushed), index_of(player.heading));

  const int is_open = static_cast<int>(exits >> index_of(walk.way)) & 1;
  const int to_centre = moves_to_centre(player.position, walk.way);
  const int stands = static_cast<int>(to_centre == 0) & ~is_open;
  const int run = std::min(moves_left_in_tile(player.position, walk.way), to_centre + 8 * is_open);
  const unsigned corners = (index_of(walk.way) ^ index_of(player.heading)) & 1U;
  const unsigned faces_aside = index_of(player.facing) ^ index_of(player.heading);
  const int drifts = moves_to_centre(player.position, clockwise(walk.way));
  const int lets_go = static_cast<int>(pushed == 0) & ~is_open & ~stands;
  const int starts_idle_timer = state.house.dots_seen ^ state.dots_eaten;
  const bool is_plain = (static_cast<int>(corners | faces_aside) | drifts | lets_go | starts_idle_timer |
                         static_cast<int>(square.tunnel_mouth)) == 0;
  walk.travels = static_cast<std::int8_t>(stands - 1);
  walk.foreseen = walk.left = (run | (0xFFFF * stands)) & -static_cast<int>(is_plain);
  if (has_food(state, square) || (state.fruit.showing() && player.tile == tile_of(frame.board.fruit_spot))) [[unlikely]]
    walk.foreseen = walk.left = 0;
}

/// Brings the player in the state up to date.
inline void catch_up(State& state, Forecast::Walk& walk) {
  const int made = std::exchange(walk.foreseen, walk.left) - walk.left;
  if (made == 0) return;
  Player& player = state.player;
  player.position = player.position.moved(walk.way, made & walk.travels);
  player.heading = player.facing = walk.way;
  player.last_pushed = walk.last_pushed;
  state.cornering.count_moves(made);
}

/// One half-step. Returns whether he ate a dot or an energizer.
inline bool move_player(Frame& frame, Forecast::Walk& walk, bool fright) {
  State& state = frame.state;
  Player& player = state.player;
  if (player.stall > 0) [[unlikely]] {
    --player.stall;
    return false;
  }
  walk.left -= (fright ? player.fright_speed : player.speed).says_move() ? 1 : 0;  // Too irregular to branch on.
  if (walk.left >= 0) [[likely]]
    return false;
  walk.left = 0;
  catch_up(state, walk);
  state.house.dots_seen = state.dots_eaten;
  arcade::move_player(frame, walk.stick);
  foresee_player(walk, frame, walk.stick);
  return state.house.dots_seen != state.dots_eaten;
}

}  // namespace wakka::arcade::fast
