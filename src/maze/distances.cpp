#include "maze/distances.hpp"

namespace wakka {

Distances::Distances(const Maze& maze, std::span<const Tile> goals, Walker walker, std::span<const Tile> closed)
    : steps_(maze.width(), maze.height(), unreachable), walker_(walker) {
  std::vector<Tile> queue;
  for (const Tile goal : goals) {
    if (!maze.contains(goal)) continue;
    steps_[goal] = 0;
    queue.push_back(goal);
  }
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const Tile tile = queue[done];
    for (const Direction way : all_directions) {
      if (!exits(maze, tile).has(way)) continue;
      const Tile next = maze.neighbour(tile, way);
      if (reaches(next) || std::ranges::count(closed, next) > 0) continue;
      steps_[next] = static_cast<std::uint16_t>(steps_[tile] + 1);
      queue.push_back(next);
    }
  }
}

std::optional<Direction> Distances::downhill(const Maze& maze, Tile from, Direction heading) const {
  for (const Direction way : {heading, clockwise(heading), opposite(clockwise(heading)), opposite(heading)}) {
    if (exits(maze, from).has(way) && steps_[maze.neighbour(from, way)] < steps_[from]) return way;
  }
  return std::nullopt;
}

std::vector<Tile> Distances::path(const Maze& maze, Tile from, Direction heading) const {
  std::vector<Tile> tiles{from};
  while (const auto way = downhill(maze, tiles.back(), heading)) {
    heading = *way;
    tiles.push_back(maze.neighbour(tiles.back(), heading));
  }
  return tiles;
}

}  // namespace wakka
