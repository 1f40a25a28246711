#include "play/lesson/mistakes.hpp"

#include "agents/coach/easiest_way.hpp"
#include "agents/coach/human_limits.hpp"
#include "agents/coach/pattern_guide.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_run.hpp"

namespace wakka {

Exercise death_exercise(Review& review, std::size_t number) {
  using std::chrono::milliseconds;
  constexpr milliseconds lead_in{1500};
  const Death& death = review.deaths()[number];
  const Micros tick_time = review.game().tick_time();
  const auto before = [&](std::int64_t tick, Micros time) {
    return std::max(tick - ticks_for(time, tick_time), death.life_began);
  };
  const std::int64_t end = death.tick + 1 + ticks_for(safe_time, tick_time);
  const std::int64_t chance = death.escape ? death.escape->from : before(death.tick, safe_time);
  std::int64_t start = before(chance, milliseconds(1000));
  Way way;
  // The last chance may need better timing than a drawing can give. Then the try begins sooner.
  for (int run_up = 1000; run_up <= 3000 && death.escape && way.cells.empty(); run_up += 500) {
    const std::int64_t from = before(chance, milliseconds(run_up));
    way = easiest_way(review.game_at(from), end - from).value_or(Way());
    if (!way.cells.empty()) start = from;
  }
  const std::int64_t first = before(start, lead_in);
  Exercise exercise{
      .title = tr("Death {0}", number + 1),
      .first = review.game_at(first),
      .demonstration = review.inputs(first, death.tick + 1),
      .start = start - first,
      .conclusion = sentences({death.reason, review.verdict_on(death)}),
      .goal = {.words = death.escape ? tr("Try from here: your last chance is just ahead. Can you find the way out?")
                                     : tr("Try from here. The coach found no way out, but you may."),
               .limit = (end - start) * tick_time},
      .way = std::move(way),
      .layers = {1},
      .ghost = death.ghost};
  exercise.first.visit([](auto& match) { match.counters = {}; });
  return exercise;
}

Exercise turn_exercise(BookTurn turn) {
  constexpr std::size_t cells_around = 12;
  const PatternPath& path = book_path(turn.level);
  const std::vector<PatternPath::Visit>& visits = path.visits();
  // At both ends the pattern goes straight on, so that no timing is under way there.
  const auto is_straight = [&](std::size_t at) { return !path.turn_at(visits[at - 1]) && !path.turn_at(visits[at]); };
  std::size_t from = turn.place - std::min(turn.place, cells_around);
  while (from > 0 && !is_straight(from)) --from;
  std::size_t to = std::min(turn.place + cells_around, visits.size() - 1);
  while (to + 1 < visits.size() && !is_straight(to)) ++to;

  const Game first({.level = turn.level});
  Game game = first;
  const std::vector<Input> inputs = run_pattern(game, book_pattern(first.setup()), visits[to].tick + 1).inputs;
  const std::int64_t start = visits[from].tick;
  Timeline timeline(first, inputs);
  timeline.seek(start);
  return {.title = tr("Level {0}, turn {1}", turn.level, turn.number()),
          .first = first,
          .demonstration = inputs,
          .start = start,
          .shown_from = start,
          .conclusion = tr("Now it is your turn."),
          .goal = {.words = tr("Follow the pattern. Press each turn before you come to it."),
                   .limit = (std::ssize(inputs) - start) * first.tick_time() + std::chrono::seconds(1),
                   .is_in_time = [&visit = visits[to]](const Game& end) { return still_works(end, visit.player); }},
          .way = Way(timeline.game(), std::span(inputs).subspan(static_cast<std::size_t>(start))),
          .guided = true};
}

}  // namespace wakka
