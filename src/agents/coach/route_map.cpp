#include "agents/coach/route_map.hpp"

namespace wakka {

RouteMap::RouteMap(const Game& start, std::span<const Move> moves, ToleranceCheck::Scope scope)
    : start_(start), path_(start, moves), legs_(path_.legs()), check_(start, {moves.begin(), moves.end()}, scope) {}

void RouteMap::work() {
  constexpr std::int64_t ticks_in_a_frame = 60'000;
  check_.work(ticks_in_a_frame);
  list_risky_turns();
}

void RouteMap::finish() {
  check_.finish();
  list_risky_turns();
}

void RouteMap::list_risky_turns() {
  for (; presses_listed_ < check_.fatal().size(); ++presses_listed_) {
    const auto [move, late] = check_.fatal()[presses_listed_];
    const PatternPath::Visit* visit = path_.visit_of(move);
    if (visit != nullptr && !is_risky(*visit)) risky_.push_back({place_of(*visit), late});
  }
}

bool RouteMap::is_risky(const PatternPath::Visit& visit) const {
  return std::ranges::count(risky_, place_of(visit), &RiskyTurn::visit) > 0;
}

std::vector<const PatternPath::Visit*> RouteMap::turns_of(PatternPath::Leg leg) const {
  std::vector<const PatternPath::Visit*> turns;
  for (const PatternPath::Visit& visit : leg.first(leg.size() - 1)) {
    if (path_.turn_at(visit)) turns.push_back(&visit);
  }
  return turns;
}

FoodSet RouteMap::food_before(PatternPath::Leg leg) const { return path_.food_left_at(leg.front(), start_.food()); }

}  // namespace wakka
