#pragma once

// How a ghost chooses its way.

#include "games/arcade/board.hpp"
#include "games/arcade/draws.hpp"

namespace wakka::arcade {

inline constexpr int clyde_shyness = 8;  // In tiles.

/// The tile `steps` ahead of the player. Facing up it is also `steps` to the left: the machine adds both coordinates
/// as one 16-bit number, and patterns depend on the error.
constexpr Tile tile_ahead(const Player& player, int steps) {
  const Tile ahead = player.tile.moved(player.heading, steps);
  return player.heading == Direction::up ? ahead.moved(Direction::left, steps) : ahead;
}

/// The machine keeps each coordinate in one byte, and measures distances in 16 bits.
inline int distance_as_measured(const Board& board, Tile a, Tile b) {
  return board.machine ? squared_distance(a, b) & 0xFFFF : squared_distance(a, b);
}

/// As far beyond the tile two ahead of the player as Blinky is behind it.
inline Tile inky_target(const State& state, const Board& board) {
  const Tile pivot = tile_ahead(state.player, 2);
  const Tile target = pivot + pivot - state.ahead_of(blinky);
  if (!board.machine) return target;
  return board.with_row_wrapped({target.x > 59 ? target.x - 256 : target.x, target.y});
}

inline bool heads_for_corner(const State& state, std::size_t ghost) {
  return state.scattering() && !(ghost == blinky && state.elroy_stage > 0);
}

inline Tile target_of(const State& state, const Board& board, std::size_t ghost) {
  if (heads_for_corner(state, ghost)) return board.corners[ghost];
  switch (ghost) {
    case blinky: return state.player.tile;
    case pinky: return tile_ahead(state.player, 4);
    case inky: return inky_target(state, board);
    default:
      const int distance = distance_as_measured(board, state.ghosts[clyde].ahead, state.player.tile);
      return distance >= clyde_shyness * clyde_shyness ? state.player.tile : board.corners[clyde];
  }
}

/// The allowed way whose next tile is nearest to the target. Ties go to up, then left, then down.
inline Direction way_towards(const Board& board, Tile from, Directions allowed, Tile target) {
  unsigned best = ~0U;
  for (const Direction way : all_directions) {
    const Tile next = board.machine ? board.with_row_wrapped(from.moved(way)) : from.moved(way);
    // Distance and tie-break in one number, so that choosing needs no branch.
    const unsigned rank = static_cast<unsigned>(distance_as_measured(board, next, target)) * 4 + (3 - index_of(way));
    best = std::min(best, allowed.has(way) ? rank : ~0U);
  }
  return static_cast<Direction>(3 - best % 4);
}

inline Direction take_draw(Fright& fright) {
  const Direction drawn = draws[fright.draws_taken];
  fright.draws_taken = static_cast<std::uint16_t>((fright.draws_taken + 1U) % draws.size());
  return drawn;
}

/// The ways out of `ahead` other than back. In a dead end the machine goes on through the wall; we turn round.
inline Directions allowed_ways(const Board& board, const Ghost& ghost) {
  const Directions allowed = board[ghost.ahead].exits.without(opposite(ghost.next_dir));
  if (!allowed.empty()) [[likely]]
    return allowed;
  return Directions(board.machine ? ghost.next_dir : opposite(ghost.next_dir));
}

/// Plans the way out of `ahead` for a ghost that is hunting or scattering.
inline void decide_normally(State& state, const Board& board, std::size_t number) {
  Ghost& ghost = state.ghosts[number];
  Directions allowed = allowed_ways(board, ghost);
  if (allowed.size() == 1) {
    ghost.plan(allowed.first());
    return;
  }
  if (board[ghost.ahead].no_up) allowed = allowed.without(Direction::up);
  ghost.plan(way_towards(board, ghost.ahead, allowed, target_of(state, board, number)));
}

/// The same for a blue ghost, which draws even in a corridor, or for eyes, which aim at the door.
inline void decide_in_fright(State& state, const Board& board, std::size_t number) {
  Ghost& ghost = state.ghosts[number];
  const Directions allowed = allowed_ways(board, ghost);
  if (ghost.eyes != Eyes::no) {
    ghost.plan(way_towards(board, ghost.ahead, allowed, tile_of(board.doorstep.value_or(Pixel{}))));
    return;
  }
  Direction way = take_draw(state.fright);
  while (!allowed.has(way)) way = clockwise(way);
  ghost.plan(way);
}

}  // namespace wakka::arcade
