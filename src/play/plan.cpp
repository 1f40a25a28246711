#include "play/plan.hpp"

#include <utility>

#include "agents/search/solver.hpp"
#include "core/message.hpp"
#include "platform/system.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {

Pattern NamedPattern::from(const Game& start) const {
  if (!is_the_book) return fitted(moves, start, name);
  return cannot_be_cleared(start) ? Pattern{} : book_patterns_from(start.setup());
}

const NamedPattern& Plan::pattern() const {
  static const NamedPattern none;
  if (const auto* practice = as<mode::Practice>()) return practice->guide;
  if (const auto* watch = as<mode::Watch>()) return watch->guide;
  return is<mode::Pattern>() ? as<mode::Pattern>()->pattern : none;
}

std::optional<Date> Plan::daily() const {
  if (const auto* race = as<mode::Race>()) return race->rival->daily;
  return is<mode::Daily>() ? std::optional(as<mode::Daily>()->date) : std::nullopt;
}

std::optional<GameKind> Plan::kind() const {
  const auto* practice = as<mode::Practice>();
  if (is<mode::Lesson>() || is<mode::Watch>()) return std::nullopt;
  if (practice != nullptr && practice->takes_over) return GameKind::take_over;
  if (!pattern().empty()) return GameKind::pattern;
  if (practice != nullptr) return GameKind::practice;
  if (setup.versus) return GameKind::versus;
  if (lineup.player) return GameKind::bot;
  if (daily()) return GameKind::daily;
  return is<mode::Trial>() ? GameKind::trial : GameKind::real;
}

bool Plan::is_plain() const {
  const Setup usual;
  return !exact && !seed_given && uses_own_mazes(setup) && setup.level == usual.level && setup.lives == usual.lives &&
         setup.options.empty();
}

Setup Plan::with(const SavedOptions& saved) const {
  Setup whole = setup;
  if (const auto own = saved.find(setup.game); own != saved.end() && !exact)
    whole.options.insert(own->second.begin(), own->second.end());
  return whole;
}

Game Plan::new_game(const SavedOptions& saved) const {
  Setup whole = with(saved);
  const auto* ranked = as<mode::Ranked>();
  if (!seed_given && pattern().empty())
    whole.seed = ranked != nullptr && ranked->first_seed ? *ranked->first_seed : random_seed();
  whole.endless_lives = is<mode::Practice>();
  return Game(lineup.ghosts.empty() || !pattern().empty() ? std::move(whole)
                                                          : GhostTeam(lineup.ghosts).with_seats(whole));
}

Timeline Plan::start(const SavedOptions& saved) const {
  if (const auto* watch = as<mode::Watch>()) return Timeline(Game(setup), watch->replay->inputs);
  const auto* lesson = as<mode::Lesson>();
  if (lesson == nullptr) return Timeline(new_game(saved));
  const Exercise& exercise = *lesson->exercise;
  Timeline timeline(exercise.first, exercise.demonstration);
  timeline.seek(lesson->demonstrates ? exercise.shown_from : exercise.start);
  return timeline;
}

Plan Plan::again(Date today) const {
  Plan next = *this;
  if (auto* ranked = next.as<mode::Ranked>()) ranked->first_seed.reset();
  if (auto* daily = next.as<mode::Daily>(); daily != nullptr && daily->follows_today) {
    daily->date = today;
    next.setup = daily_setup(today);
  }
  return next;
}

Plan daily_plan(Date date, bool follows_today) {
  return {daily_setup(date), true, true, mode::Daily{date, follows_today}};
}

Plan race_plan(const Replay& replay, std::string_view rival_name) {
  verify(replay, tr("This replay"));
  const auto rival = std::make_shared<const Rival>(std::string(rival_name), replay.setup,
                                                   solo_sticks(replay.setup, replay.inputs, tr("A race")));
  return {rival->setup, true, true, mode::Race{rival}};
}

Plan watch_plan(Replay replay, std::string_view source) {
  verify(replay, source);
  const auto shared = std::make_shared<const Replay>(std::move(replay));
  return {shared->setup, true, true, mode::Watch{shared}};
}

Plan plan_for(const Link& link) {
  if (link.play) return race_plan({link.setup, as_inputs(*link.play)}, link.sender.empty() ? your_friend : link.sender);
  return {link.setup, link.names_a_seed, link.names_more_than_a_game};
}

Plan pattern_book_plan(const Setup& setup) {
  Plan plan{{.level = std::min(setup.level, levels_in_the_book)},
            true,
            true,
            mode::Practice{{.name = tr("The book's pattern"), .is_the_book = true}}};
  if (const auto difficulty = setup.options.find(arcade::difficulty_option.key); difficulty != setup.options.end())
    plan.setup.options.insert(*difficulty);
  return plan;
}

void give_pattern(Plan& plan, const PatternFile& file, std::string name) {
  const NamedPattern pattern{file.moves, std::move(name)};
  plan.mode = plan.is<mode::Practice>() ? Mode(mode::Practice{pattern}) : mode::Pattern{pattern};
  const std::optional<Setup> setup = setup_for(file);
  if (!setup) return;
  const Setup before = std::exchange(plan.setup, *setup);
  if (file.lacks_its_maze) plan.setup.use({before.series, before.mazes});
  plan.seed_given = plan.exact = true;
}

}  // namespace wakka
