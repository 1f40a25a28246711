#pragma once

// A junction is a cell that is not a straight piece of corridor. So corners and dead ends count.

#include <optional>

#include "maze/maze.hpp"

namespace wakka {

inline bool is_junction(const Maze& maze, Tile cell) {
  return maze.exits(cell) != Directions(Direction::left, Direction::right) &&
         maze.exits(cell) != Directions(Direction::up, Direction::down);
}

/// The first junction from `cell` on, that cell included. Nothing if the corridor is a ring through a tunnel.
inline std::optional<Tile> junction_from(const Maze& maze, Tile cell, Direction heading) {
  const Directions corridor(heading, opposite(heading));
  Tile at = cell;
  while (maze.exits(at) == corridor) {
    at = maze.neighbour(at, heading);
    if (at == cell) return std::nullopt;
  }
  return at;
}

/// The junction that comes next for someone who leaves `cell` that way.
inline std::optional<Tile> junction_after(const Maze& maze, Tile cell, Direction way) {
  return junction_from(maze, maze.neighbour(cell, way), way);
}

}  // namespace wakka
