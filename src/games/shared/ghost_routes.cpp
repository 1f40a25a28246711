#include "games/shared/ghost_routes.hpp"

namespace wakka {

GhostRoutes::GhostRoutes(const Maze& maze, std::size_t most_ghosts) {
  std::vector<Tile> open_air;
  maze.for_each_tile([&](Tile tile) {
    if (maze.reachable(tile)) open_air.push_back(tile);
  });
  way_out_ = Distances(maze, open_air, Walker::ghost);
  for (const Start& start : maze.plan().ghosts) {
    if (starts_.size() == most_ghosts) break;
    starts_.push_back(start.tile);
    ways_home_.emplace_back(maze, start.tile, Walker::ghost);
  }
}

}  // namespace wakka
