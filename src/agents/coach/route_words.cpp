#include "agents/coach/route_words.hpp"

#include <cmath>

#include "core/message.hpp"

namespace wakka {

std::vector<std::pair<std::string, std::string>> facts_of(const RouteMap& map) {
  const PatternPath& path = map.path();
  const auto turns =
      std::ranges::count_if(path.visits(), [&](const auto& visit) { return path.turn_at(visit).has_value(); });
  const std::int64_t seconds = path.ticks() * map.start().duration() / std::chrono::seconds(1);
  std::vector<std::pair<std::string, std::string>> facts{
      {tr("Length"), tr_n("{0} turn in {1}", "{0} turns in {1}", turns, clock_time(seconds))}};
  if (path.end() != PatternEnd::cleared) {
    facts.emplace_back(tr("Played exactly"),
                       path.end() == PatternEnd::caught ? tr("it is caught") : tr("it leaves dots"));
    return facts;
  }
  for (std::size_t hand = 0; hand < percents_late.size(); ++hand) {
    const auto percent = static_cast<int>(std::floor(100 * map.check().tolerance()[hand] + 1e-6));
    facts.emplace_back(tr("With 1 turn in {0} late", 100 / percents_late[hand]),
                       map.check().is_done() ? tr("clears {0}%", percent) : tr("measuring"));
  }
  return facts;
}

}  // namespace wakka
