#include "agents/coach/route_follower.hpp"

namespace wakka {

RouteFollower::Step RouteFollower::observe(const Game& game) {
  const std::vector<PatternPath::Visit>& visits = path_->visits();
  const Tile cell = cell_of_player(game);
  if (cell == visits[reached()].cell) return Step::stayed;
  if (arrivals_.size() == visits.size()) return Step::ran_out;
  has_left_ = cell != visits[arrivals_.size()].cell;
  if (has_left_) return Step::left;
  arrivals_.push_back(game.tick());
  return Step::arrived;
}

std::optional<std::size_t> RouteFollower::missed_turn() const {
  const std::vector<PatternPath::Visit>& visits = path_->visits();
  std::optional<std::size_t> worst;
  std::int64_t most_lost = 0;
  for (std::size_t place = 0; place < visits.size(); ++place) {
    if (!path_->turn_at(visits[place])) continue;
    if (place >= reached()) return has_left_ || (!worst && place == reached()) ? place : worst;
    const std::int64_t lost = std::abs(late_at(std::min(place + 2, reached())) - late_at(place));
    if (lost > most_lost) worst = place;
    most_lost = std::max(most_lost, lost);
  }
  return worst;
}

}  // namespace wakka
