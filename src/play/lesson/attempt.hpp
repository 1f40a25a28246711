#pragma once

#include "play/lesson/exercise.hpp"

namespace wakka {

/// Follows one try at an exercise, and checks its goal.
class Attempt {
 public:
  enum class Ending : std::uint8_t { not_yet, caught, out_of_time, off_the_route, too_late, finished };

  /// The exercise must outlive it.
  Attempt(const Exercise& exercise, const Game& start);

  /// Call after each tick, until it has ended.
  void observe(const Game& game, Events events);

  Ending ending() const { return ending_; }
  bool has_ended() const { return ending_ != Ending::not_yet; }
  bool has_succeeded() const;
  int amount() const;
  /// Those earned so far. A catch ends a try, but takes none away.
  int stars() const;
  std::int64_t ticks() const { return ticks_; }
  Micros time() const { return ticks_ * tick_time_; }
  Micros time_until(std::int64_t tick) const { return (tick - ticks_) * tick_time_; }
  std::size_t flags_reached() const { return flags_; }
  /// The latest cell of the exercise's way that the player has been on, as a place in it.
  std::size_t reached() const { return reached_; }
  const std::vector<Corner>& corners() const { return corners_; }

 private:
  const LessonGoal& goal() const { return exercise_->goal; }
  /// Returns whether the player is on the way.
  bool follow_way(Tile tile);
  void count(const Game& game, const Cast& cast, Events events);

  const Exercise* exercise_;
  Micros tick_time_;
  std::int64_t first_score_;
  int last_corner_;
  Ending ending_ = Ending::not_yet;
  std::int64_t ticks_ = 0;
  int counted_ = 0;  ///< Of the goal's quantity. Seconds are counted in ticks.
  std::size_t flags_ = 0;
  std::size_t reached_ = 0;
  std::vector<Corner> corners_;
};

}  // namespace wakka
