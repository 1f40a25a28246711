#pragma once

#include "replay/pattern/pattern_path.hpp"

namespace wakka {

/// Keeps track of a player along a pattern's path, cell by cell. A place counts along the path's visits.
class RouteFollower {
 public:
  enum class Step : std::uint8_t { stayed, arrived, left, ran_out };

  /// The path must outlive it. `first_tick` is that at which the board began.
  RouteFollower(const PatternPath& path, std::int64_t first_tick) : path_(&path), arrivals_{first_tick} {}

  /// Call after each tick, until the player has left the path or it has run out.
  Step observe(const Game& game);

  /// The latest place that the player has come to.
  std::size_t reached() const { return arrivals_.size() - 1; }
  /// The tick at which that place was entered.
  std::int64_t arrival_at(std::size_t place) const { return arrivals_[place]; }
  /// In ticks behind the pattern.
  std::int64_t late_at(std::size_t place) const {
    return arrivals_[place] - arrivals_[0] - path_->visits()[place].tick;
  }
  /// The place of the turn to blame for a slip: that which came next if the player has left the path, and otherwise
  /// that which changed the timing most.
  std::optional<std::size_t> missed_turn() const;

 private:
  const PatternPath* path_;
  std::vector<std::int64_t> arrivals_;
  bool has_left_ = false;
};

}  // namespace wakka
