#pragma once

// The player's plain moves are those within a tile on which the stick changes nothing. Pushing at a wall is one too.

#include "games/arcade/fast/distances.hpp"
#include "games/arcade/fast/forecast.hpp"
#include "games/arcade/rules/player.hpp"

namespace wakka::arcade::fast {

inline void foresee_player(Forecast& forecast, const Frame& frame, Input stick) {
  const State& state = frame.state;
  const Player& player = state.player;
  const Square& square = frame.board[player.tile];
  const Direction way = player.heading;
  Player steered = player;
  Cornering unused;
  const bool moves = steer(steered, unused, square, stick);

  forecast.player_plain_moves = 0;
  const auto change = [](Direction a, Direction b) { return index_of(a) ^ index_of(b); };
  if ((change(steered.heading, way) | change(steered.facing, player.facing) | change(steered.wish, player.wish)) != 0)
    return;
  if (!moves) {
    forecast.player_step = 0;
    forecast.player_plain_moves = std::numeric_limits<std::int32_t>::max();
    return;
  }
  const bool drifts = player.facing != way || moves_to_centre(player.position, clockwise(way)) != 0;
  if (drifts || has_food(state, square) || player.tile == tile_of(frame.board.fruit_spot)) return;
  const int to_wall = square.exits.has(way) ? 8 : moves_to_centre(player.position, way);
  forecast.player_step = Pixel{1, 1}.moved(way).packed() - Pixel{1, 1}.packed();  // Within a tile nothing carries.
  forecast.player_plain_moves = std::min(moves_left_in_tile(player.position, way), to_wall);
}

/// One half-step. Returns whether anything was eaten.
inline bool move_player(Frame& frame, Forecast& forecast, Input stick, bool fright) {
  State& state = frame.state;
  Player& player = state.player;
  if (player.stall > 0) [[unlikely]] {
    --player.stall;
    return false;
  }
  // Whether he moves is too irregular to branch on.
  const int moves = (fright ? player.fright_speed : player.speed).says_move() ? 1 : 0;
  forecast.player_plain_moves -= moves;
  if (forecast.player_plain_moves >= 0) [[likely]] {
    player.position = Pixel::unpacked(player.position.packed() + forecast.player_step * static_cast<unsigned>(moves));
    state.cornering.count_moves(moves);
    return false;
  }
  state.house.dots_seen = state.dots_eaten;
  arcade::move_player(frame, stick);
  if (state.house.dots_seen != state.dots_eaten) {
    forecast.player_plain_moves = 0;  // His next move starts the idle timer.
    return true;
  }
  foresee_player(forecast, frame, stick);
  return false;
}

}  // namespace wakka::arcade::fast
