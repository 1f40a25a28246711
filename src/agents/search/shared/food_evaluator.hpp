#pragma once

#include "agents/search/shared/beam.hpp"

namespace wakka {

/// Finds the nearest food by a flood that reuses its memory.
class FoodFinder {
 public:
  /// In cells; 0 if there is none.
  int steps_to_food(const Maze& maze, const FoodSet& food, Tile from);

 private:
  Grid<std::uint32_t> seen_in_search_;
  std::uint32_t search_ = 0;
  std::vector<std::pair<Tile, int>> queue_;
};

std::uint64_t bucket_of(const FoodSet& food, Tile player);

/// For any game: stay alive, eat, and keep near what is left.
template <class SomeMatch>
struct FoodEvaluator {
  std::int64_t first_tick = 0;
  FoodFinder finder;

  Evaluation operator()(const SomeMatch& match, const Cast& cast, Events events) {
    constexpr int cell_ticks = SomeMatch::Rules::info.ticks_per_cell;
    if (events.has(Event::caught)) return {};
    if (events.has(Event::level_cleared)) return {Evaluation::Kind::solved};
    const Maze& maze = match.maze();
    const Tile tile = maze.nearest_cell(cast.player().tile);
    const int steps = finder.steps_to_food(maze, match.state.food, tile);
    const int time = static_cast<int>(match.counters.play_ticks - first_tick) * 8 / cell_ticks;
    // The next dot outweighs any walk, and every step of that walk counts.
    const std::int64_t cost = std::int64_t{match.status().food_left} * 1'000'000 + std::int64_t{12} * steps + time;
    return {Evaluation::Kind::open, cost, bucket_of(match.state.food, tile)};
  }
};

}  // namespace wakka
