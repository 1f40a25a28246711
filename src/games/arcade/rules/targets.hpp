#pragma once

// How a ghost chooses its way.

#include <limits>
#include <span>

#include "games/arcade/rules/draws.hpp"
#include "games/arcade/rules/frame.hpp"

namespace wakka::arcade {

inline constexpr int clyde_shyness = 8;  // In tiles.

/// The tile `steps` ahead of the player. Facing up it is also `steps` to the left: the machine adds both coordinates
/// as one 16-bit number, and patterns depend on the error.
constexpr Tile tile_ahead(const auto& player, int steps) {
  const Tile ahead = player.tile.moved(player.heading, steps);
  return player.heading == Direction::up ? ahead.moved(Direction::left, steps) : ahead;
}

/// The square of the distance in a straight line.
inline int distance_as_measured(const Board& board, Tile a, Tile b) {
  return board.quirks.byte_arithmetic ? squared_distance(a, b) & 0xFFFF : squared_distance(a, b);
}

/// A computed tile may lie far beyond the screen, and the machine stores its row in one byte.
inline Tile tile_as_stored(const Board& board, Tile tile) {
  return board.quirks.byte_arithmetic ? board.with_row_wrapped(tile) : tile;
}

constexpr Tile pinky_target(const auto& player) { return tile_ahead(player, 4); }

/// As far beyond the tile two ahead of the player as Blinky is behind it.
constexpr Tile far_side(const auto& player, Tile from_blinky) {
  const Tile pivot = tile_ahead(player, 2);
  return pivot + pivot - from_blinky;
}

inline Tile inky_target(const State& state, const Board& board) {
  const Tile target = tile_as_stored(board, far_side(state.player, state.ghosts[blinky].ahead));
  return board.quirks.inky_overflow && target.x > 59 ? Tile{target.x - 256, target.y} : target;
}

constexpr bool is_too_near_for_clyde(int squared_distance) { return squared_distance < clyde_shyness * clyde_shyness; }

/// The player from afar, and his own corner from nearby.
inline Tile clyde_target(const State& state, const Board& board) {
  const int distance = distance_as_measured(board, state.ghosts[clyde].ahead, state.player.tile);
  return is_too_near_for_clyde(distance) ? board.corners[clyde] : state.player.tile;
}

/// Elroy chases even in scatter.
inline bool heads_for_corner(const State& state, std::size_t ghost) {
  return state.scattering() && !(ghost == blinky && state.elroy_stage > 0);
}

inline Tile target_of(const State& state, const Board& board, std::size_t ghost) {
  if (heads_for_corner(state, ghost)) return board.corners[ghost];
  switch (ghost) {
    case blinky: return state.player.tile;
    case pinky: return pinky_target(state.player);
    case inky: return inky_target(state, board);
    default: return clyde_target(state, board);
  }
}

/// The allowed way whose next tile is nearest to the target. Ties go to up, then left, then down.
constexpr Direction nearest_way(Tile from, Directions allowed, auto distance_from) {
  Direction best = Direction::up;
  int least = std::numeric_limits<int>::max();
  for (const Direction way : {Direction::up, Direction::left, Direction::down, Direction::right}) {
    const int distance = distance_from(from.moved(way));
    if (!allowed.has(way) || distance >= least) continue;
    best = way;
    least = distance;
  }
  return best;
}

inline Direction way_towards(const Board& board, Tile from, Directions allowed, Tile target) {
  return nearest_way(from, allowed,
                     [&](Tile next) { return distance_as_measured(board, tile_as_stored(board, next), target); });
}

/// The ways out of `ahead` other than back. In a dead end there is only the way back, or the way through the wall.
inline Directions allowed_ways(const Board& board, const Ghost& ghost) {
  const Direction back = opposite(ghost.next_facing);
  const Directions allowed = board[ghost.ahead].exits.without(back);
  return allowed.empty() ? Directions(board.quirks.through_walls ? ghost.next_facing : back) : allowed;
}

/// Plans the way out of `ahead` for a ghost that is chasing or scattering.
inline void decide_normally(State& state, const Board& board, std::size_t number) {
  Ghost& ghost = state.ghosts[number];
  Directions allowed = allowed_ways(board, ghost);
  if (allowed.size() == 1) {
    ghost.plan(allowed.first());
    return;
  }
  // For other mazes. On the classic one, `decides_at` has already kept the ghost from turning.
  if (board[ghost.ahead].no_up && !board.quirks.skipped_decisions) allowed = allowed.without(Direction::up);
  ghost.plan(way_towards(board, ghost.ahead, allowed, target_of(state, board, number)));
}

/// The next "random" direction. The four ghosts share the list.
inline Direction take_draw(Fright& fright) {
  const Direction drawn = draws[fright.draws_taken];
  fright.draws_taken = static_cast<std::uint16_t>((fright.draws_taken + 1U) % draws.size());
  return drawn;
}

/// Eyes aim at the door. A blue ghost draws a direction, even in a corridor, and tries the others clockwise from it.
inline void decide_in_fright(State& state, const Board& board, std::size_t number) {
  Ghost& ghost = state.ghosts[number];
  const Directions allowed = allowed_ways(board, ghost);
  if (ghost.is_eyes()) {
    ghost.plan(way_towards(board, ghost.ahead, allowed, tile_of(board.doorstep.value_or(Pixel{}))));
    return;
  }
  Direction way = take_draw(state.fright);
  while (!allowed.has(way)) way = clockwise(way);
  ghost.plan(way);
}

/// In the order of the queue, and by where everyone is now.
inline void make_queued_decisions(Frame& frame) {
  for (const Frame::Decision decision : std::span(frame.decisions).first(frame.queued)) {
    if (decision.blue) {
      decide_in_fright(frame.state, frame.board, decision.ghost);
    } else {
      decide_normally(frame.state, frame.board, decision.ghost);
    }
  }
  frame.queued = 0;
}

}  // namespace wakka::arcade
