#include "maze/plan.hpp"

#include <algorithm>

namespace wakka {
namespace {

/// The tile that stands for the open side between two cells.
Cell passage_between(const Cell& a, const Cell& b) {
  if (a.ground == Ground::wall || b.ground == Ground::wall) return {};
  const bool floor = a.ground == Ground::floor && b.ground == Ground::floor;
  const bool house = a.ground == Ground::house && b.ground == Ground::house;
  const Ground indoors = house ? Ground::house : Ground::door;
  return {.ground = floor ? Ground::floor : indoors,
          .food = a.food != Food::none && b.food != Food::none ? Food::dot : Food::none,
          .slow = a.slow && b.slow};
}

}  // namespace

int MazePlan::count(Food food) const { return static_cast<int>(std::ranges::count(cells, food, &Cell::food)); }

bool MazePlan::same_layout(const MazePlan& other) const {
  return cells == other.cells && thin_walls == other.thin_walls && wraps == other.wraps && player == other.player &&
         ghosts == other.ghosts && fruit == other.fruit;
}

MazePlan with_tile_walls(const MazePlan& thin) {
  const auto doubled = [](Tile tile) { return Tile{2 * tile.x + 1, 2 * tile.y + 1}; };
  MazePlan plan = thin;
  plan.thin_walls = false;
  plan.cells.reset(2 * thin.width() + 1, 2 * thin.height() + 1);
  thin.cells.for_each_tile([&](Tile tile) {
    const Cell& cell = thin.cells[tile];
    plan.cells[doubled(tile)] = cell;
    plan.cells[doubled(tile)].fences = {};
    for (const Direction side : all_directions) {
      if (cell.fences.has(side)) continue;
      const Tile next = tile.moved(side);
      const Cell bare{.ground = cell.ground, .slow = cell.slow};
      plan.cells[doubled(tile).moved(side)] =
          passage_between(cell, thin.cells.contains(next) ? thin.cells[next] : bare);
    }
  });
  if (plan.player) plan.player = Start{doubled(plan.player->tile)};
  if (plan.fruit) plan.fruit = Start{doubled(plan.fruit->tile)};
  for (Start& ghost : plan.ghosts) ghost = Start{doubled(ghost.tile)};
  return plan;
}

}  // namespace wakka
