#include "games/pocket/board.hpp"

namespace wakka::pocket {

Board::Board(const MazePtr& source, const HouseRules& house)
    : maze(with_tile_walls(source)), routes(*maze, house.ghosts) {
  for (std::size_t ghost = 0; ghost < routes.count(); ++ghost) {
    const std::vector<Tile> way_out = routes.way_out().path(*maze, routes.start(ghost), Direction::up);
    crumbs.emplace_back(*maze, way_out[way_out.size() - std::min<std::size_t>(way_out.size(), 2)], Walker::ghost);
  }
  std::vector<Tile> mouth_tiles;
  maze->for_each_tile([&](Tile tile) {
    for (const Direction way : all_directions) {
      if (!maze->reachable(tile) || !maze->exits(tile).has(way) || maze->contains(tile.moved(way))) continue;
      mouths.push_back({tile, way});
      mouth_tiles.push_back(tile);
    }
  });
  way_to_a_tunnel = Distances(*maze, mouth_tiles, Walker::player);
}

Tile Board::next_tile(Tile tile, Direction way) const {
  const auto round_the_back = [](int place, int size) {
    return wrap(place + tunnel_tiles, size + 2 * tunnel_tiles) - tunnel_tiles;
  };
  const Tile next = tile.moved(way);
  if (maze->contains(next)) return next;
  return {round_the_back(next.x, maze->width()), round_the_back(next.y, maze->height())};
}

void Board::set_off(Mover& mover, Direction way, Gait gait) const {
  const Tile next = next_tile(mover.tile, way);
  mover = {.tile = next, .last_spot = mover.last_spot, .pixels_to_go = tile_pixels, .gait = gait, .heading = way};
}

}  // namespace wakka::pocket
