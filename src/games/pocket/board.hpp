#pragma once

#include <vector>

#include "games/pocket/state.hpp"
#include "games/shared/ghost_routes.hpp"

namespace wakka::pocket {

/// Beyond each edge: enough to hide a 16-pixel sprite.
inline constexpr int tunnel_tiles = 2;

/// A maze with room beyond its edges, so that figures leave the screen in a tunnel, and with its bread crumbs.
struct Board {
  struct Mouth {
    Tile tile;
    Direction way_out;
  };

  Board(const MazePtr& source, const HouseRules& house);

  Directions exits(Tile tile) const { return maze->exits_even_in_a_tunnel(tile); }

  Tile next_tile(Tile tile, Direction way) const;

  /// Starts a figure that is on a boundary across the next tile. Only here do its direction and speed change.
  void set_off(Mover& mover, Direction way, Gait gait) const;

  /// The way down a flood. In a tunnel that is straight on.
  std::optional<Direction> downhill(const Distances& flood, const Mover& mover) const {
    return maze->contains(mover.tile) ? flood.downhill(*maze, mover.tile, mover.heading) : mover.heading;
  }

  MazePtr maze;
  GhostRoutes routes;
  /// For each ghost, the distance from every tile to the door of its house, or to its start if it has none.
  std::vector<Distances> crumbs;
  std::vector<Mouth> mouths;
  Distances way_to_a_tunnel;
};

/// The directions among which a roaming ghost picks at random: never back, and no turn that leads away from the
/// player, or when scared towards her.
constexpr Directions ways_open_to(const GhostChoice& ghost, Tile player, bool scared) {
  const Directions closer = directions_towards(ghost.tile, player);
  Directions kept = ghost.ways;
  for (const Direction turn : {clockwise(ghost.heading), opposite(clockwise(ghost.heading))}) {
    if (closer.has(turn) == scared) kept = kept.without(turn);
  }
  return kept.empty() ? ghost.ways : kept;
}

inline GhostChoice choice_ahead(const Mover& mover, const Board& board) {
  return {mover.tile, mover.heading, board.exits(mover.tile).onward(mover.heading)};
}

inline Directions ways_open_to(const Ghost& ghost, const Board& board, Tile player) {
  return ways_open_to(choice_ahead(ghost.mover, board), player, ghost.scared);
}

}  // namespace wakka::pocket
