#pragma once

#include <vector>

#include "scene/food_set.hpp"

namespace wakka {

/// The distance between every two cells of a maze. Only for small mazes: it grows with the square of their size.
class DistanceTable {
 public:
  static constexpr int most_cells = 3000;

  explicit DistanceTable(const Maze& maze);

  int place_of(Tile tile) const { return places_[tile]; }
  int between(int from, int to) const {
    return steps_[static_cast<std::size_t>(from) * count_ + static_cast<std::size_t>(to)];
  }
  int between(Tile from, Tile to) const { return between(place_of(from), place_of(to)); }

 private:
  Grid<int> places_;
  std::size_t count_ = 0;
  std::vector<std::uint8_t> steps_;
};

/// Estimates the steps still needed to eat everything, as in the route inspection problem: every run of food once,
/// plus the walks that pair up the loose ends, plus there and back to whatever that leaves unconnected.
class TourEstimator {
 public:
  TourEstimator(const Maze& maze, const DistanceTable& distances);

  /// `waypoint` is a cell that must be visited as well.
  int steps_left(const FoodSet& food, Tile player, std::optional<Tile> waypoint);

 private:
  struct End {
    int place;
    int group;
  };
  struct CacheEntry {
    std::uint64_t key = 0;
    int steps = 0;
  };

  int estimate(const FoodSet& food, Tile player, std::optional<Tile> waypoint);
  int find_runs(const FoodSet& food);
  int pair_loose_ends();
  int join_the_rest();
  int root_of(int group);
  int gap(std::size_t a, std::size_t b) const {
    return ends_[a].place < 0 || ends_[b].place < 0 ? 0 : distances_->between(ends_[a].place, ends_[b].place);
  }

  const Maze* maze_;
  const DistanceTable* distances_;
  std::vector<std::array<std::uint16_t, 4>> neighbours_;  ///< Of each piece of food, by number.
  std::vector<int> food_places_;
  std::vector<CacheEntry> cache_;

  std::vector<int> groups_;   ///< A union-find forest.
  std::vector<End> ends_;     ///< Where an odd number of walks meet.
  std::vector<End> anchors_;  ///< Where a group can be joined.
  std::vector<std::uint32_t> pairs_;
};

}  // namespace wakka
