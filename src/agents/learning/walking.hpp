#pragma once

// Where each game lets its player walk. Tiles count from the maze's first cell, and in a tunnel they may lie outside
// it.

#include "games/game.hpp"

namespace wakka {

using TrailMatch = Match<trail::Rules>;
using PocketMatch = Match<pocket::Rules>;
using ChomperMatch = Match<chomper::Rules>;

/// The ways that a push can take the player out of a tile. On level 256 that may be a wall's, or one off the screen.
inline Directions exits_at(const ArcadeMatch& match, Tile tile) {
  const arcade::Board& board = match.rules->board(match.state);
  const arcade::Square& square = board[tile + board.origin];
  return square.tunnel_mouth ? horizontal_directions : square.exits;
}
inline Directions exits_at(const TrailMatch& match, Tile tile) { return match.maze().exits(tile); }
inline Directions exits_at(const PocketMatch& match, Tile tile) { return match.rules->board(match.state).exits(tile); }
inline Directions exits_at(const ChomperMatch& match, Tile tile) { return match.maze().exits(tile); }

/// Where one of those ways leads.
inline Tile next_tile(const ArcadeMatch& match, Tile tile, Direction way) {
  const arcade::Board& board = match.rules->board(match.state);
  return arcade::tile_of(board.wrapped(arcade::centre_pixel((tile + board.origin).moved(way)))) - board.origin;
}
inline Tile next_tile(const TrailMatch& match, Tile tile, Direction way) { return match.maze().neighbour(tile, way); }
inline Tile next_tile(const PocketMatch& match, Tile tile, Direction way) {
  return match.rules->board(match.state).next_tile(tile, way);
}
inline Tile next_tile(const ChomperMatch& match, Tile tile, Direction way) {
  return match.rules->board(match.state).next_cell(tile, way);
}

/// Pocket's player crosses a tile in this many strides.
inline constexpr int strides_in_a_tile = 3;
inline int strides_in_a_tick(const PocketMatch& match) {
  return static_cast<int>(match.tick_time() / pocket::stride_time);
}
inline int strides_to_go(const pocket::Mover& player) {
  return player.on_boundary() ? 0 : strides_in_a_tile - player.steps_taken;
}

}  // namespace wakka
