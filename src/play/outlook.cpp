#include "play/outlook.hpp"

#include <algorithm>

#include "maze/distances.hpp"

namespace wakka {
namespace {

void count_food(Outlook& outlook, const Game& game, Tile start) {
  const Maze& maze = *game.maze();
  Direction way = outlook.way;
  for (Tile cell = maze.neighbour(start, way); cell != start; cell = maze.neighbour(cell, way)) {
    outlook.dots += game.food().at(maze, cell) == Food::dot ? 1 : 0;
    outlook.energizers += game.food().at(maze, cell) == Food::energizer ? 1 : 0;
    const Directions onward = maze.exits(cell).without(opposite(way));
    if (onward.size() != 1) return;
    way = onward.first();
  }
}

Outlook look_along(Direction way, const Game& game, Tile start, std::optional<Tile> goal) {
  const Maze& maze = *game.maze();
  const Tile first = maze.neighbour(start, way);
  const Distances flood(maze, std::span(&first, 1), Walker::player, std::span(&start, 1));
  const auto steps_to = [&](Tile tile) {
    const Tile cell = maze.nearest_cell(tile);
    return cell != start && flood.reaches(cell) ? std::optional(flood[cell] + 1) : std::nullopt;
  };
  Outlook outlook{.way = way, .steps_to_goal = goal ? steps_to(*goal) : std::nullopt};
  count_food(outlook, game, start);
  for (const Tile cell : maze.food_tiles()) {
    const std::optional<int> steps = game.food().at(maze, cell) == Food::none ? std::nullopt : steps_to(cell);
    if (steps) outlook.steps_to_food = std::min(*steps, outlook.steps_to_food.value_or(*steps));
  }
  const Cast cast = game.cast();
  if (cast.fruit() != nullptr) outlook.steps_to_fruit = steps_to(cast.fruit()->tile);
  for (const Figure& ghost : cast.ghosts()) {
    // Its own `tile` may be the one that it is only setting out for.
    const Tile cell = maze.nearest_cell(tile_under(ghost.spot));
    const bool is_upon_us = cell == start && way == opposite(ghost.heading);
    const std::optional<int> steps = is_upon_us ? 1 : steps_to(cell);
    if (!steps || ghost.look == Look::eyes) continue;
    const Tile behind = maze.neighbour(cell, opposite(ghost.heading));
    const std::optional<int> before = behind == start ? 0 : steps_to(behind);
    const bool is_leaving = before && *before < *steps && !game.info().ghosts_only_home_in;
    outlook.ghosts.push_back({ghost.number, *steps, ghost.edible, !is_leaving});
  }
  std::ranges::stable_sort(outlook.ghosts, {}, &Outlook::Ghost::steps);
  return outlook;
}

}  // namespace

std::vector<Outlook> look_around(const Game& game, std::optional<Tile> goal) {
  constexpr int slight_detour = 2;
  const Tile start = game.maze()->nearest_cell(game.cast().player().tile);
  std::vector<Outlook> outlooks;
  std::array<int, max_ghosts> fewest_steps{};
  fewest_steps.fill(Distances::unreachable);
  for (const Direction way : reading_order) {
    if (!game.maze()->exits(start).has(way)) continue;
    for (const Outlook::Ghost& ghost : outlooks.emplace_back(look_along(way, game, start, goal)).ghosts)
      fewest_steps[ghost.number] = std::min(fewest_steps[ghost.number], ghost.steps);
  }
  for (Outlook& outlook : outlooks) {
    std::erase_if(outlook.ghosts,
                  [&](const auto& ghost) { return ghost.steps > fewest_steps[ghost.number] + slight_detour; });
  }
  return outlooks;
}

}  // namespace wakka
