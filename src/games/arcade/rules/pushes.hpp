#pragma once

// Where a push can take the player, and which pushes can change an environment's next step.

#include <cstdlib>

#include "games/arcade/rules/board.hpp"
#include "games/arcade/rules/state.hpp"
#include "games/shared/contract.hpp"
#include "games/shared/way_ahead.hpp"

namespace wakka::arcade {

/// A board as the player walks it, in the screen's tiles. On level 256 a wall or a tile off the screen can have exits.
struct Walkways {
  const Board& board;

  Directions exits(Tile tile) const { return board[tile].tunnel_mouth ? horizontal_directions : board[tile].exits; }
  Tile next_tile(Tile tile, Direction way) const { return tile_of(board.wrapped(centre_pixel(tile.moved(way)))); }
};

/// Nobody runs more than 21 pixels in 16 frames without the speed-up chip. A pause can add one frame to the step.
inline int most_pixels_in(const Board& board, const ComingStep& step) {
  return board.switches.speed_up_chip ? 2 * step.ticks + 2 : step.ticks * 21 / 16 + 2;
}

/// A ghost as near as this on both axes may meet a player who moves that far.
inline int ghosts_reach(const Board& board, int pixels) {
  return 8 + (board.switches.house.ghost_speed > 100 ? 3 : 2) * pixels;
}

inline bool may_eat_the_last_dot(const Board& board, const State& state, int pixels) {
  return board.dots_to_clear - state.dots_eaten <= 1 + pixels / 4;
}

/// Whether the player may be caught, or clear the board, before anyone has moved more than `pixels`.
inline bool may_start_again(const Board& board, const State& state, int pixels) {
  const Pixel player = state.player.position;
  const int near = ghosts_reach(board, pixels);
  bool may = may_eat_the_last_dot(board, state, pixels);
  for (const Ghost& ghost : state.ghosts) {
    const bool is_near = std::max(std::abs(ghost.position.x - player.x), std::abs(ghost.position.y - player.y)) < near;
    may = may || is_near;
  }
  // A ghost may come round through a tunnel.
  return may || std::min({player.x - board.first_pixel.x, board.last_pixel.x - player.x, player.y - board.first_pixel.y,
                          board.last_pixel.y - player.y}) < near;
}

inline Directions pushes_that_count(const Board& board, const State& state, const ComingStep& step) {
  const Player& player = state.player;
  const Walkways ways{board};
  const int pixels = most_pixels_in(board, step);
  const int along = (is_horizontal(player.heading) ? player.position.x : player.position.y) & 7;
  const int into_tile = player.heading == Direction::right || player.heading == Direction::down ? along : 7 - along;
  const WayAhead ahead(ways, player.tile, player.heading, (into_tile + pixels - 1) / 8);

  // With the stick at rest he stops short of a wall if he last pushed sideways, and any push takes him up to it.
  const bool stands = !ways.exits(player.tile).has(player.heading) && is_centred(player.position, player.facing);
  const bool pushed_aside = player.last_pushed != player.heading || player.facing != player.heading ||
                            (step.sticking != Input::none && step.sticking != push(player.heading));
  if ((ahead.meets_a_wall && !stands && pushed_aside) || ahead.can_be_left_by(step.sticking, player.heading))
    return every_direction;
  return may_start_again(board, state, pixels) ? ahead.ways | step.ways_from_start : ahead.ways;
}

}  // namespace wakka::arcade
