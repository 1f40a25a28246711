#pragma once

// The player's turn: steering, cornering and eating.

#include "games/arcade/fright.hpp"

namespace wakka::arcade {

inline void note_corner(State& state) {
  Cornering& cornering = state.cornering;
  cornering.last_corner = state.player.tile;
  cornering.last_late = cornering.moves_in_tile;
  cornering.total_late = static_cast<std::uint16_t>(cornering.total_late + cornering.moves_in_tile);
  cornering.moves_in_tile = 0;
}

/// Reads the stick, and returns whether the player can move. A turn is never queued.
inline bool steer(State& state, const Square& square, Input stick) {
  Player& player = state.player;
  const bool pushed = stick != Input::none;
  if (square.tunnel_mouth) {
    if (pushed && is_horizontal(direction_of(stick))) player.heading = player.facing = direction_of(stick);
    return true;
  }
  if (pushed) {
    player.wish = direction_of(stick);
    if (square.exits.has(player.wish)) {
      if (is_horizontal(player.wish) != is_horizontal(player.heading)) note_corner(state);
      player.heading = player.facing = player.wish;
      return true;
    }
  }
  if (square.exits.has(player.heading)) return true;
  if (is_centred(player.position, player.facing)) return false;
  if (!pushed) player.facing = player.wish;
  return true;
}

/// All there is to cornering: with each step forward comes one towards the middle of the corridor, for free.
constexpr Pixel drifted_to_middle(Pixel pixel, Direction facing) {
  if (is_centred(pixel, clockwise(facing))) [[likely]]
    return pixel;
  const auto towards = [](int from, int to) { return from < to ? 1 : -1; };
  return pixel + (is_horizontal(facing) ? Pixel{0, towards(pixel.y & 7, 4)} : Pixel{towards(pixel.x & 7, 3), 0});
}

inline void eat_fruit(Frame& frame) {
  State& state = frame.state;
  const Pixel spot = frame.board.fruit_spot;
  // The machine wants one exact pixel. In another maze the spot may be a corner, which the player cuts.
  if (frame.board.machine ? state.player.position != spot : state.player.tile != tile_of(spot)) return;
  state.fruit.seconds_left = 0;
  state.fruit.points_shown_seconds = 3;
  frame.score(frame.level.fruit_points);
  frame.events.add(Event::fruit_eaten);
}

inline void eat_food(Frame& frame, Square square) {
  State& state = frame.state;
  state.food.take(square.food);
  ++state.dots_eaten;
  count_dot_for_house(state);
  if (elroy_is_due(frame)) stop_cruising(state);
  frame.score(square.energizer ? 50 : 10);
  frame.events.add(square.energizer ? Event::energizer_eaten : Event::dot_eaten);
  state.player.stall = square.energizer ? 7 : 2;
  if (square.energizer) start_fright(frame);
  state.board_is_clear = state.dots_eaten == frame.board.dots_to_clear;
  if (state.board_is_clear) frame.events.add(Event::level_cleared);
}

inline void move_player(Frame& frame, Input stick) {
  State& state = frame.state;
  Player& player = state.player;
  const Square& from = frame.board[player.tile];
  const bool moves = steer(state, from, stick);
  std::uint8_t& moves_in_tile = state.cornering.moves_in_tile;
  moves_in_tile = static_cast<std::uint8_t>(std::min(moves_in_tile + 1, 255));
  if (!moves) return;

  const Tile tile_before = player.tile;
  frame.board.put(player, drifted_to_middle(player.position.moved(player.heading), player.facing));
  if (player.tile != tile_before) moves_in_tile = 0;
  if (from.tunnel_mouth) return;
  const Square& here = frame.board[player.tile];
  if (state.fruit.showing()) eat_fruit(frame);
  if (here.food != Maze::no_food && state.food.has(here.food)) eat_food(frame, here);
}

/// A short cut that changes no rule: how many of the next moves will go straight on within the tile, or stand at a
/// wall, as long as the stick asks for no turn that can be made.
inline void foresee_plain_moves(Frame& frame) {
  State& state = frame.state;
  Player& player = state.player;
  const Square& here = frame.board[player.tile];
  const Direction way = player.heading;
  player.plain_moves = 0;
  const bool may_eat = state.fruit.showing() || (here.food != Maze::no_food && state.food.has(here.food));
  const bool drifts = player.facing != way || !is_centred(player.position, clockwise(way));
  if (here.tunnel_mouth || may_eat || drifts) return;

  const bool open = here.exits.has(way);
  const unsigned ahead =
      std::min(moves_to_edge(player.position, way), moves_to_centre(player.position, way) | (open ? 7U : 0U));
  const bool stands = !open && is_centred(player.position, way);
  const unsigned countable = 255U - state.cornering.moves_in_tile;
  player.plain_moves = static_cast<std::uint8_t>(std::min(countable, ahead | (stands ? 255U : 0U)));
  player.plain_step = Pixel{}.nudged(way, stands ? 0 : 1).packed();
  // On the way up to a wall, letting go of the stick can turn his face.
  const unsigned turns = here.exits.without(way).bits();
  player.harmless_sticks = static_cast<std::uint8_t>(~turns << 1U | (open || stands ? 1U : 0U));
}

inline void player_turn(Frame& frame, Input stick) {
  State& state = frame.state;
  Player& player = state.player;
  if (player.stall > 0) {
    --player.stall;
    return;
  }
  if ((state.fright.on() ? player.fright_speed : player.speed).consult() == 0) return;
  state.house.dots_seen = state.dots_eaten;
  if (player.plain_moves > 0 && ((player.harmless_sticks >> static_cast<unsigned>(stick)) & 1) != 0) [[likely]] {
    player.wish = stick == Input::none ? player.wish : direction_of(stick);
    --player.plain_moves;
    ++state.cornering.moves_in_tile;
    player.position = Pixel::unpacked(player.position.packed() + player.plain_step);
    return;
  }
  move_player(frame, stick);
  foresee_plain_moves(frame);
}

}  // namespace wakka::arcade
