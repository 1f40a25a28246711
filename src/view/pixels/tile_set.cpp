#include "view/pixels/tile_set.hpp"

#include <algorithm>
#include <cmath>

namespace wakka {

const Bitmap& TileSet::wall(const Maze& maze, Tile tile) {
  Surroundings around{};
  for (int at = 0; at < 9; ++at) {
    const Tile next = tile + Tile{at % 3 - 1, at / 3 - 1};
    int& gap = around[static_cast<std::size_t>(at)];
    if (!maze.contains(next)) continue;
    // Figures are wider than a corridor, so walls stand back from it; they need not from the house.
    gap = maze[next].ground == Ground::floor ? inset_ : std::min(inset_, 1);
    if (maze.solid(next)) gap = joined;
  }
  auto found = tiles_.find(around);
  if (found == tiles_.end()) found = tiles_.emplace(around, shape(around)).first;
  return found->second;
}

bool TileSet::covers(const Surroundings& around, int x, int y) const {
  const auto gap = [&](int across, int down) { return around[static_cast<std::size_t>(3 * down + across + 4)]; };
  for (const Tile corner : {Tile{-1, -1}, Tile{1, -1}, Tile{-1, 1}, Tile{1, 1}}) {
    const double from_side = corner.x < 0 ? x + 0.5 : size_ - x - 0.5;
    const double from_end = corner.y < 0 ? y + 0.5 : size_ - y - 0.5;
    const int side = gap(corner.x, 0);
    const int end = gap(0, corner.y);
    if ((side != joined && from_side < side) || (end != joined && from_end < end)) return false;
    if (side == joined && end == joined) {
      if (std::hypot(std::max(from_side, 0.5), std::max(from_end, 0.5)) < gap(corner.x, corner.y)) return false;
    } else if (side != joined && end != joined) {
      const int far_side = gap(-corner.x, 0);
      const int far_end = gap(0, -corner.y);
      // As round as the wall is thick enough for.
      double radius = side == 0 && end == 0 ? 6 : 3.5;
      if (far_side != joined) radius = std::min(radius, (size_ - side - far_side) / 2.0);
      if (far_end != joined) radius = std::min(radius, (size_ - end - far_end) / 2.0);
      if (std::hypot(std::max(radius + side - from_side, 0.0), std::max(radius + end - from_end, 0.0)) > radius)
        return false;
    }
  }
  return true;
}

Bitmap TileSet::shape(const Surroundings& around) const {
  Bitmap tile(size_, size_, '.');
  tile.for_each_tile([&](Tile pixel) {
    const auto edge_within = [&](int steps) {
      return std::ranges::any_of(all_directions, [&](Direction way) {
        const Tile near = pixel.moved(way, steps);
        return !covers(around, near.x, near.y);
      });
    };
    if (!covers(around, pixel.x, pixel.y)) return;
    const char inner = edge_within(2) ? 'I' : 'W';
    tile[pixel] = edge_within(1) ? 'O' : inner;
  });
  return tile;
}

}  // namespace wakka
