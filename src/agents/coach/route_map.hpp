#pragma once

#include "agents/coach/tolerance.hpp"
#include "replay/pattern/pattern_path.hpp"

namespace wakka {

/// One board of a pattern as a person learns it: its path in legs, and the turns that must not be late.
class RouteMap {
 public:
  struct RiskyTurn {
    std::size_t visit;  ///< Its place in the path.
    int late;           ///< The fewest ticks that are fatal.
  };

  /// `moves` are those of the board that `start` is at the start of.
  RouteMap(const Game& start, std::span<const Move> moves, ToleranceCheck::Scope scope);
  RouteMap(const RouteMap&) = delete;
  RouteMap& operator=(const RouteMap&) = delete;
  ~RouteMap() = default;

  /// Goes on with the check, for about as long as a frame can spare.
  void work();
  void finish();

  const Game& start() const { return start_; }
  const PatternPath& path() const { return path_; }
  const std::vector<PatternPath::Leg>& legs() const { return legs_; }
  const ToleranceCheck& check() const { return check_; }
  /// Those that have been found so far, in order.
  const std::vector<RiskyTurn>& risky_turns() const { return risky_; }

  std::size_t place_of(const PatternPath::Visit& visit) const {
    return static_cast<std::size_t>(&visit - path_.visits().data());
  }
  bool is_risky(const PatternPath::Visit& visit) const;
  /// A turn on a leg's last cell belongs to the next leg.
  std::vector<const PatternPath::Visit*> turns_of(PatternPath::Leg leg) const;
  /// What is still to be eaten when a leg begins.
  FoodSet food_before(PatternPath::Leg leg) const;

 private:
  void list_risky_turns();

  Game start_;
  PatternPath path_;
  std::vector<PatternPath::Leg> legs_;
  ToleranceCheck check_;
  std::vector<RiskyTurn> risky_;
  std::size_t presses_listed_ = 0;
};

}  // namespace wakka
