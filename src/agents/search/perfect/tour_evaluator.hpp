#pragma once

#include "agents/search/perfect/tour_table.hpp"
#include "agents/search/shared/food_evaluator.hpp"

namespace wakka {

/// For an arcade board with no ghost to eat: keep to the tours of a table, and lose as little time as can be.
class TourEvaluator {
 public:
  explicit TourEvaluator(const TourTable& table) : table_(&table) {}

  Evaluation operator()(const ArcadeMatch& match, const Cast& cast, Events events) const {
    const arcade::State& state = match.state;
    const arcade::Level& level = match.rules->level(state);
    // The deadline ends any game in which a fruit could go uneaten.
    const int fruits_eaten = state.fruit.appeared - (state.fruit.showing() ? 1 : 0);
    if (events.has(Event::caught)) return {};
    if (events.has(Event::level_cleared))
      return {fruits_eaten == 2 ? Evaluation::Kind::solved : Evaluation::Kind::lost};
    const Tile cell = match.maze().nearest_cell(cast.player().tile);
    const std::optional<int> pixels = table_->pixels_left(state.food, fruits_eaten, cell, state.player.heading);
    if (!pixels) return {};
    const int half_steps = *pixels * 32 / level.pace.player.pixels_in_16_frames() + state.player.stall +
                           match.status().food_left * level.dot_stall;
    Evaluation evaluation{Evaluation::Kind::open, 2 * match.counters.play_ticks + half_steps,
                          bucket_of(state.food, cell)};
    if (events.has(Event::fruit_eaten)) evaluation.deadline = std::numeric_limits<std::int64_t>::max();
    if (events.has(Event::fruit_appeared)) evaluation.deadline = match.counters.ticks + arcade::shortest_fruit_stay - 1;
    return evaluation;
  }

 private:
  const TourTable* table_;
};

}  // namespace wakka
