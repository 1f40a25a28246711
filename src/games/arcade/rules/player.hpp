#pragma once

// The player: steering, cornering and eating.

#include "games/arcade/rules/fright.hpp"
#include "games/arcade/rules/fruit.hpp"
#include "games/arcade/rules/house.hpp"

namespace wakka::arcade {

/// Reads the stick, and returns whether the player can move. He may turn on any pixel of a tile, but a turn is never
/// queued: the stick must be held when the opening comes.
inline bool steer(Player& player, Cornering& cornering, const Square& square, Input stick) {
  const bool pushed = stick != Input::none;
  if (square.tunnel_mouth) {
    if (pushed && is_horizontal(direction_of(stick))) player.heading = player.facing = direction_of(stick);
    return true;
  }
  if (pushed) player.last_pushed = direction_of(stick);
  if (pushed && square.exits.has(player.last_pushed)) {
    if (is_horizontal(player.last_pushed) != is_horizontal(player.heading)) cornering.note_corner(player);
    player.heading = player.facing = player.last_pushed;
    return true;
  }
  if (square.exits.has(player.heading)) return true;
  // There is a wall ahead, and he stops at the tile's centre. With the stick at rest he faces the way last pushed.
  if (is_centred(player.position, player.facing)) return false;
  if (!pushed) player.facing = player.last_pushed;
  return true;
}

/// All there is to cornering: with each step forward comes one towards the middle of the corridor, for free.
constexpr Pixel drifted_to_middle(Pixel pixel, Direction facing) {
  const Pixel centre = centre_pixel(tile_of(pixel));
  const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
  return is_horizontal(facing) ? Pixel{pixel.x, towards(pixel.y, centre.y)}
                               : Pixel{towards(pixel.x, centre.x), pixel.y};
}

inline bool has_food(const State& state, const Square& square) {
  return square.food_number != Maze::no_food && state.food.has(square.food_number);
}

inline void eat_food(Frame& frame, const Square& square) {
  State& state = frame.state;
  const bool energizer = square.food == Food::energizer;
  state.food.take(square.food_number);
  ++state.dots_eaten;
  count_dot_for_house(state);
  score(frame, energizer ? energizer_points : dot_points);
  frame.events.add(energizer ? Event::energizer_eaten : Event::dot_eaten);
  state.player.stall = energizer ? frame.level.energizer_stall : frame.level.dot_stall;
  if (energizer) start_fright(frame);
  if (frame.dots_left() == 0) frame.events.add(Event::level_cleared);
}

inline void move_player(Frame& frame, Input stick) {
  State& state = frame.state;
  Player& player = state.player;
  const Tile from = player.tile;
  const bool moves = steer(player, state.cornering, frame.board[from], stick);
  state.cornering.count_moves(1);
  if (!moves) return;

  player.position = frame.board.wrapped(drifted_to_middle(player.position.moved(player.heading), player.facing));
  player.tile = tile_of(player.position);
  if (player.tile != from) state.cornering.moves_in_tile = 0;
  if (frame.board[from].tunnel_mouth) return;  // He eats nothing on a move that began there.

  if (state.fruit.showing() && is_on_fruit(player, frame.board)) eat_fruit(frame);
  if (has_food(state, frame.board[player.tile])) eat_food(frame, frame.board[player.tile]);
}

inline void update_player(Frame& frame, Input stick) {
  State& state = frame.state;
  Player& player = state.player;
  if (player.stall > 0) {
    --player.stall;
    return;
  }
  if (!(state.fright.on() ? player.fright_speed : player.speed).says_move()) return;
  state.house.dots_seen = state.dots_eaten;
  move_player(frame, stick);
}

}  // namespace wakka::arcade
