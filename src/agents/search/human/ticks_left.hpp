#pragma once

#include <memory>
#include <optional>

#include "agents/search/shared/food_evaluator.hpp"
#include "agents/search/shared/tour.hpp"
#include "maze/distances.hpp"

namespace wakka {

/// Estimates how long the rest of an arcade board would take with no ghosts in the way. Use a copy for each thread.
class TicksLeft {
 public:
  explicit TicksLeft(const ArcadeMatch& start);

  /// `with_fruit` adds a visit to the fruit's spot.
  float to_clear(const arcade::State& state, Tile from, bool with_fruit);
  float to_fruit(Tile from) const { return static_cast<float>((*to_fruit_)[from]) * step_ticks_; }
  bool sees_every_dot() const { return tour_.has_value(); }

 private:
  const arcade::Board* board_;
  Tile fruit_cell_;
  float step_ticks_;
  float dot_ticks_;
  std::shared_ptr<const Distances> to_fruit_;
  std::shared_ptr<const DistanceTable> distances_;
  std::optional<TourEstimator> tour_;  ///< Unless the maze is too large for it.
  FoodFinder finder_;
};

}  // namespace wakka
