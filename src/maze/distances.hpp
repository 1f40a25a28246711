#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace wakka {

/// Ghosts may use doors and the house; the player may not.
enum class Walker : std::uint8_t { player, ghost };

/// A flood: for every cell, the number of steps to the nearest of some goals.
class Distances {
 public:
  static constexpr int unreachable = 0xFFFF;

  Distances() = default;
  /// The flood does not enter the `closed` cells.
  Distances(const Maze& maze, std::span<const Tile> goals, Walker walker, std::span<const Tile> closed = {});
  Distances(const Maze& maze, Tile goal, Walker walker) : Distances(maze, std::span(&goal, 1), walker) {}

  int operator[](Tile tile) const { return steps_[tile]; }
  bool reaches(Tile tile) const { return steps_[tile] != unreachable; }

  /// The way to a neighbour with a lower number, straight on if that is one. Nothing on a goal, or where there is no
  /// path.
  std::optional<Direction> downhill(const Maze& maze, Tile from, Direction heading) const;

  /// The cells of a shortest path from `from` to a goal, both included.
  std::vector<Tile> path(const Maze& maze, Tile from, Direction heading) const;

 private:
  Directions exits(const Maze& maze, Tile tile) const {
    return walker_ == Walker::player ? maze.exits(tile) : maze.ghost_exits(tile);
  }

  Grid<std::uint16_t> steps_;
  Walker walker_ = Walker::player;
};

}  // namespace wakka
