#pragma once

#include <vector>

#include "maze/distances.hpp"

namespace wakka {

/// How ghosts get out of the house and back to their starts, in any maze, with or without a house.
class GhostRoutes {
 public:
  /// For the first `most_ghosts` of the maze.
  GhostRoutes(const Maze& maze, std::size_t most_ghosts);

  std::size_t count() const { return starts_.size(); }
  Tile start(std::size_t ghost) const { return starts_[ghost]; }

  /// Whether a ghost on this cell has a door or house floor between it and the player's part of the maze.
  bool indoors(Tile tile) const { return way_out_.reaches(tile) && way_out_[tile] > 0; }
  const Distances& way_out() const { return way_out_; }
  const Distances& way_home(std::size_t ghost) const { return ways_home_[ghost]; }

  /// A ghost that starts in the open stays eyes until the player has moved off: reviving beside him would be unfair.
  bool may_revive(std::size_t ghost, Tile player) const {
    return indoors(starts_[ghost]) || squared_distance(starts_[ghost], player) > 4;
  }

 private:
  std::vector<Tile> starts_;
  Distances way_out_;
  std::vector<Distances> ways_home_;
};

}  // namespace wakka
