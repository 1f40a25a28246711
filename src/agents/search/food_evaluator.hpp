#pragma once

#include "agents/search/beam.hpp"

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
  /// Charges for passing close to a ghost. It is for look-ahead that can only guess what the ghosts will do.
  bool wary = false;
  bool likes_points = false;
  std::int64_t first_tick = 0;
  FoodFinder finder;

  Evaluation operator()(const SomeMatch& match, const Cast& cast, Events events) {
    constexpr int cell_ticks = SomeMatch::Rules::info.ticks_per_cell;
    if (events.has(Event::caught)) return {};
    if (events.has(Event::level_cleared)) return {Evaluation::Kind::solved};
    const Maze& maze = match.maze();
    const Tile tile = maze.nearest_cell(cast.player().tile);
    // Eating a dot must pay even if the next is far off.
    const int steps = finder.steps_to_food(maze, match.state.food, tile);
    Evaluation evaluation{Evaluation::Kind::open, 0, bucket_of(match.state.food, tile)};
    const int time = static_cast<int>(match.counters.play_ticks - first_tick) * 8 / cell_ticks;
    const std::int64_t food_left = match.status().food_left;
    const int walk = 1000 * steps / (steps + 8) + (wary ? 15 : 1) * steps;
    evaluation.cost = food_left * 1000 + walk + time;
    // With only the board to clear, the next dot outweighs any walk, and every step of that walk counts.
    if (!likes_points) evaluation.cost = food_left * 1'000'000 + std::int64_t{12} * steps + time;
    // One who thinks again at every cell must want to eat soon, or he will always put it off.
    if (wary && events.has(Event::dot_eaten)) evaluation.penalty += 6 * time;

    if (likes_points &&
        (events.has(Event::ghost_eaten) || events.has(Event::second_ghost_eaten) || events.has(Event::fruit_eaten)))
      evaluation.penalty -= 4000;
    for (const Figure& ghost : cast.ghosts()) {
      const int apart = squared_distance(ghost.spot, cast.player().spot) / (spots_per_cell * spots_per_cell);
      if (wary && ghost.dangerous() && apart < 3) evaluation.penalty += 500 / (1 + apart * apart);
    }
    return evaluation;
  }
};

}  // namespace wakka
