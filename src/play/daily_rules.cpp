#include "play/daily_rules.hpp"

#include "agents/bots/bot.hpp"

namespace wakka {
namespace {

std::int64_t daily_score_of(Date date, const BotOptions& options) {
  Game game(daily_setup(date));
  const auto bot = make_bot(game, options);
  while (!daily_is_over(game)) game.step(bot->choose(game));
  return game.status().score;
}

}  // namespace

bool daily_is_over(const Game& game) {
  return game.status().over || game.counters().levels_cleared > 0 || game.tick() * game.tick_time() >= daily_time;
}

DailyMarks::DailyMarks(Date date) {
  constexpr std::int64_t step = 50;
  const std::int64_t greedy = daily_score_of(date, {.name = "greedy"});
  const std::int64_t search = daily_score_of(date, {.name = "search", .budget = min_budget});
  points = {greedy / 3, greedy, (greedy + search) / 2};
  std::int64_t least = step;
  for (std::int64_t& mark : points) {
    mark = std::max(mark / step * step, least);
    least = mark + 10 * step;  // On some days the search does little better.
  }
}

int DailyMarks::medal_for(std::int64_t score) const {
  return static_cast<int>(std::ranges::count_if(points, [score](std::int64_t mark) { return score >= mark; }));
}

}  // namespace wakka
