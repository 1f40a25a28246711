#include "agents/search/shared/food_evaluator.hpp"

namespace wakka {

int FoodFinder::steps_to_food(const Maze& maze, const FoodSet& food, Tile from) {
  if (seen_in_search_.width() != maze.width() || seen_in_search_.height() != maze.height())
    seen_in_search_.reset(maze.width(), maze.height());
  seen_in_search_[from] = ++search_;
  queue_.assign(1, {from, 0});
  for (std::size_t done = 0; done < queue_.size(); ++done) {
    const auto [tile, steps] = queue_[done];
    if (food.at(maze, tile) != Food::none) return steps;
    for (const Direction way : all_directions) {
      if (!maze.exits(tile).has(way)) continue;
      const Tile next = maze.neighbour(tile, way);
      if (seen_in_search_[next] != search_) queue_.emplace_back(next, steps + 1);
      seen_in_search_[next] = search_;
    }
  }
  return 0;
}

std::uint64_t bucket_of(const FoodSet& food, Tile player) { return scramble(food.digest() + player.packed()); }

}  // namespace wakka
