#pragma once

#include <vector>

#include "agents/bots/bot.hpp"
#include "core/random.hpp"

namespace wakka {

/// Heads for the nearest food that it can reach well before any ghost, and runs when there is none.
class GreedyPlanner {
 public:
  /// The seed decides between ways that are equally good.
  explicit GreedyPlanner(std::uint64_t seed) : random_(seed, 'G') {}

  Input choose(const Maze& maze, const FoodSet& food, const Cast& cast, int food_left);

  template <class Visit>
  void fields(Visit& visit) {
    danger_.visit_with_size(visit);
    visit(random_, situation_, decision_, saw_a_ghost_, last_spots_, ghost_travel_, own_travel_, food_left_, hunger_,
          is_lured_, lure_);
  }

 private:
  struct Reach {
    Tile tile;
    int steps;
    Direction first;
  };

  void watch_speeds(const Cast& cast);
  void grow_hungrier(const Maze& maze, int food_left);
  void flood_danger(const Maze& maze, const Cast& cast);
  Direction best_way(const Maze& maze, const FoodSet& food, const Cast& cast);

  Random random_;
  Grid<std::uint16_t> danger_;  ///< Steps that the nearest ghost needs to get there.
  Grid<char> seen_;
  std::vector<Reach> queue_;
  std::uint64_t situation_ = 0;
  Input decision_ = Input::none;
  bool saw_a_ghost_ = false;
  std::array<Spot, 2> last_spots_{};  ///< His own and the first ghost's.
  /// How far the ghosts and he have lately moved, from which he judges who would win a race.
  int ghost_travel_ = 100;
  int own_travel_ = 100;
  int food_left_ = 0;
  int hunger_ = 0;  ///< Decisions since he last ate.
  bool is_lured_ = false;
  Tile lure_;
};

template <class SomeMatch>
class GreedyPolicy {
 public:
  GreedyPolicy(std::uint64_t seed, const BotOptions& /*options*/) : planner_(seed) {}

  Input operator()(const SomeMatch& match) {
    return match.status().playing
               ? planner_.choose(match.maze(), match.state.food, match.cast(), match.status().food_left)
               : Input::none;
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(planner_);
  }

 private:
  GreedyPlanner planner_;
};

}  // namespace wakka
