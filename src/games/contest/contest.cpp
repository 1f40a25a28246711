#include "games/contest/contest.hpp"

#include <algorithm>

namespace wakka {

std::optional<std::size_t> Contest::leader() const {
  const std::span<const std::int64_t> all = all_scores();
  const auto best = std::ranges::max_element(all);
  if (std::ranges::count(all, *best) > 1) return std::nullopt;
  return best - all.begin();
}

void Contest::begin_round(int starting_ticks) {
  runner = next_runner;
  ending = Ending::none;
  bounty_paid = false;
  round_ticks = 0;
  ++round;
  stand_still(Phase::starting, starting_ticks);
}

std::string player_name(const Setup& setup, std::size_t player) {
  if (!setup.versus) return concat(player + 1, "UP");
  if (player < setup.versus->names.size()) return setup.versus->names[player];
  if (static_cast<int>(player) < setup.versus->people()) return concat('P', player + 1);
  return setup.versus->bots == 1 ? tr("BOT") : tr("BOT{0}", player + 1);
}

}  // namespace wakka
