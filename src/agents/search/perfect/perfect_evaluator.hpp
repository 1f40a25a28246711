#pragma once

#include "agents/search/shared/beam.hpp"
#include "agents/search/shared/tour.hpp"

namespace wakka {

bool has_ghosts_to_eat(const ArcadeMatch& start);

/// The most that a board can give; for level 256, with the lives that the game has.
std::int64_t perfect_points(const ArcadeMatch& start);

/// Evaluates one life on an arcade board in which no point may be missed: every dot, both fruits, and all ghosts at
/// every energizer. On level 256, which cannot be cleared, the life is solved by dying once there is nothing left.
class PerfectEvaluator {
 public:
  /// Weights, of which no one setting is best: different ones lead the search along different routes.
  struct Weights {
    int dot;            ///< Tenths of a frame for each dot left.
    int fruit_to_come;  ///< In steps.
    int fruit_uneaten;
    int herding;  ///< Tenths of a frame for each step between a ghost and the next energizer.
  };

  PerfectEvaluator(const ArcadeMatch& start, const DistanceTable& distances, Weights weights);

  Evaluation operator()(const ArcadeMatch& match, const Cast& cast, Events events);

 private:
  /// Nothing if the ghosts that are left cannot be caught in time.
  std::optional<int> chase_cost(const ArcadeMatch& match, const Cast& cast, Tile player) const;
  int herding_cost(const ArcadeMatch& match, const Cast& cast, Tile player) const;
  int energizers_left(const ArcadeMatch& match) const;
  /// Points for dots and energizers eaten since the start.
  std::int64_t food_points(const ArcadeMatch& match) const;

  const arcade::Board* board_;
  const DistanceTable* distances_;
  TourEstimator tour_;
  arcade::State start_;
  std::int64_t start_ticks_;
  int energizers_at_start_ = 0;
  int ghosts_;
  int fruits_;  ///< That appear on this board at all.
  Weights weights_;
  bool hunts_;
  bool split_screen_;
};

}  // namespace wakka
