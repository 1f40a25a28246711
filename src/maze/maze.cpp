#include "maze/maze.hpp"

#include <utility>

#include "core/fields.hpp"
#include "maze/distances.hpp"

namespace wakka {

Maze::Maze(MazePlan plan, bool keep_all_food) : plan_(std::move(plan)), facts_(width(), height()) {
  for_each_tile([this](Tile tile) { find_exits(tile); });
  find_regions(keep_all_food);
  fruit_spot_ = choose_fruit_spot();
  layout_hash_ = hash_layout();
}

void Maze::find_exits(Tile tile) {
  const Cell& here = plan_.cells[tile];
  if (here.ground == Ground::wall) return;
  for (const Direction way : all_directions) {
    if (!plan_.wraps && !contains(tile.moved(way))) continue;
    const Tile next = neighbour(tile, way);
    const Cell& there = plan_.cells[next];
    if (next == tile || there.ground == Ground::wall || here.fences.has(way) || there.fences.has(opposite(way)))
      continue;
    facts_[tile].ghost_exits.add(way);
    if (here.ground == Ground::floor && there.ground == Ground::floor) facts_[tile].exits.add(way);
  }
}

void Maze::find_regions(bool keep_all_food) {
  std::vector<Tile> starts;
  if (plan_.player) starts.push_back(plan_.player->tile);
  const Distances from_player(*this, starts, Walker::player);
  for (const Start& ghost : plan_.ghosts) starts.push_back(ghost.tile);
  const Distances from_anyone(*this, starts, Walker::ghost);

  for_each_tile([&](Tile tile) {
    const Cell& cell = plan_.cells[tile];
    Facts& facts = facts_[tile];
    facts.reachable = cell.ground == Ground::floor && from_player.reaches(tile);
    facts.solid = cell.ground == Ground::wall || !(keep_all_food || from_anyone.reaches(tile));
    if (cell.food == Food::none || !(facts.reachable || keep_all_food)) return;
    facts.food_number = static_cast<std::uint16_t>(food_tiles_.size());
    food_tiles_.push_back(tile);
    if (cell.food == Food::energizer) energizer_tiles_.push_back(tile);
  });
}

Start Maze::choose_fruit_spot() const {
  if (plan_.fruit && contains(plan_.fruit->tile) && reachable(plan_.fruit->tile)) return *plan_.fruit;
  const Tile middle{width() / 2, height() / 2};
  Tile best = player_start().tile;
  for_each_tile([&](Tile tile) {
    if (!reachable(tile) || plan_.cells[tile].food == Food::energizer) return;
    if (squared_distance(tile, middle) < squared_distance(best, middle)) best = tile;
  });
  return {best};
}

std::uint64_t Maze::hash_layout() const {
  Hasher hasher;
  hasher(width(), height(), plan_.wraps, plan_.thin_walls);
  for_each_tile([&](Tile tile) {
    const Cell& cell = plan_.cells[tile];
    // As one number, since every maze that is made pays for this.
    unsigned all = ghost_exits(tile).bits();
    for (const unsigned part : {static_cast<unsigned>(cell.ground), static_cast<unsigned>(cell.food),
                                cell.slow ? 1U : 0U, cell.no_up ? 1U : 0U})
      all = all << 2U | part;
    hasher(all);
  });
  for (const Start& start : {player_start(), fruit_spot_}) hasher(start.tile, start.between);
  for (const Start& start : plan_.ghosts) hasher(start.tile, start.between);
  return hasher.hash();
}

MazePtr with_tile_walls(const MazePtr& maze) {
  return maze->plan().thin_walls ? std::make_shared<Maze>(with_tile_walls(maze->plan())) : maze;
}

}  // namespace wakka
