#pragma once

#include "agents/bots/nearby_distances.hpp"
#include "agents/bots/recent_cells.hpp"
#include "games/game.hpp"
#include "maze/distances.hpp"

namespace wakka {

/// Values are counted in thousandths of a dot, which makes the games' scores comparable.
inline constexpr std::int64_t dot_value = 1000;
inline constexpr std::int64_t life_value = 300 * dot_value;

/// A game as the appraiser sees it, whatever its kind.
struct Position {
  template <class SomeMatch>
  explicit Position(const SomeMatch& match)
      : food(match.state.food),
        cast(match.cast()),
        stakes(match.stakes()),
        status(match.status()),
        tick(match.counters.play_ticks) {}

  const FoodSet& food;
  Cast cast;
  Stakes stakes;
  Status status;
  std::int64_t tick;  ///< Of play.
};

/// What a line of play has come to.
struct Appraisal {
  std::int64_t earned = 0;     ///< By the moves so far.
  std::int64_t prospects = 0;  ///< What the ghosts and fruit that are still to be had promise.
  std::int64_t score = 0;
  Tile cell;
  int steps_to_food = 0;

  std::int64_t value() const { return earned + prospects; }
};

/// Says how good a line of play is: the points that it scores, the sooner the better, and those that it leads to.
class Appraiser {
 public:
  /// One who is `guessing` what the ghosts will do keeps his distance from them, and trusts the future less.
  Appraiser(int ticks_per_cell, bool guessing) : ticks_per_cell_(ticks_per_cell), guessing_(guessing) {}

  /// Begins a search from the real position. `hunger` is the cells walked since the player last got anywhere.
  Appraisal start(const MazePtr& maze, const Position& position, int hunger);

  /// The appraisal after one more move, in which the player was not caught.
  Appraisal after(const Appraisal& before, const FoodSet& food_before, const Position& position, Events events);

  /// What it keeps from one search to the next, but for what it can work out again.
  template <class Visit>
  void fields(Visit& visit) {
    visit(first_tick_, visits_, score_);
  }

 private:
  void note_visit(Tile cell, const Position& position);
  void flood_from(const FoodSet& food);
  int steps_to_food(Tile cell, const FoodSet& food);

  std::int64_t route_value(const Appraisal& before, const Appraisal& now, const FoodSet& food_before,
                           const FoodSet& food);
  std::int64_t value_of_keeping_an_energizer(const Position& position) const;
  std::int64_t ghost_prospects(Tile cell, const Position& position);
  std::int64_t fruit_prospects(Tile cell, const Position& position);
  std::int64_t danger(Tile cell, const Cast& cast);

  int ticks_per_cell_;
  bool guessing_;
  MazePtr maze_;
  NearbyDistances nearby_;
  std::int64_t first_tick_ = 0;
  int hunger_ = 0;

  RecentCells visits_;  ///< Where the player has really been since he last scored.
  std::int64_t score_ = 0;

  /// When no food is nearby, one flood of the whole maze leads to it, and serves until something is eaten.
  bool travelling_ = false;
  Distances way_to_food_;
  std::optional<FoodSet> flooded_food_;
};

}  // namespace wakka
