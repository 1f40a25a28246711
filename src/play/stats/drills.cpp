#include "play/stats/drills.hpp"

#include "core/user_text.hpp"
#include "play/daily_rules.hpp"
#include "play/lesson/mistakes.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {
namespace {

constexpr std::size_t games_for_new_drills = 10;
/// Or a few hard ones would fill every round.
constexpr std::ptrdiff_t returning_before_new_ones = 3;

using ProgressBySubject = std::map<std::string, DrillProgress, std::less<>>;

/// A game keeps its file's name wherever it is moved.
std::string death_prefix(const PastGame& game) {
  return concat("death-", lower_case(file_name_from(text_of(Path(game.place).stem()))), '-');
}

/// The latest first. Those of older games come only if they were begun.
std::vector<Drill> death_drills(const PastGames& past, const ProgressBySubject& progress) {
  std::vector<Drill> drills;
  const std::vector<const PastGame*> games = past.games();
  for (std::size_t age = 0; age < games.size(); ++age) {
    const PastGame& game = *games[games.size() - 1 - age];
    const std::string prefix = death_prefix(game);
    const auto begun = progress.lower_bound(prefix);
    if (age >= games_for_new_drills && (begun == progress.end() || !begun->first.starts_with(prefix))) continue;
    for (const GameSummary::Losses& losses : game.summary.mazes) {
      for (const GameSummary::Death& death : losses.deaths) {
        Drill drill{.subject = concat(prefix, death.tick), .game = past.file_of(game), .death_tick = death.tick};
        if (age < games_for_new_drills || progress.contains(drill.subject)) drills.push_back(std::move(drill));
      }
    }
  }
  return drills;
}

std::vector<Drill> turn_drills(std::span<const TrainingEvent> history) {
  PatternStats all;
  for (auto& [level, pattern] : pattern_stats(history)) all.misses.merge(pattern.misses);
  std::vector<Drill> drills;
  for (const auto& [turn, misses] : all.worst_turns()) drills.push_back({.subject = turn.name(), .turn = turn});
  return drills;
}

}  // namespace

void DrillProgress::take(const TrainingEvent& event) {
  using enum TrainingEvent::Kind;
  is_begun = is_begun || event.kind == pass || event.kind == fail;
  if (event.kind == fail || event.kind == miss) {
    passes = 0;
    due = {};
  } else if (event.kind == pass && event.date >= due && !is_learnt()) {
    if (passes < days_until_a_drill_returns.size())
      due = event.date + std::chrono::days(days_until_a_drill_returns[passes]);
    ++passes;
  }
}

std::optional<Exercise> Drill::prepare() const {
  if (turn) return turn_exercise(*turn);
  try {
    const Replay replay = read_replay(game);
    Review review(
        replay.setup,
        std::span(replay.inputs).first(std::min(replay.inputs.size(), static_cast<std::size_t>(death_tick + 1))));
    while (!review.is_read()) review.work(1);
    if (review.deaths().empty()) return std::nullopt;
    const std::size_t number = review.deaths().size() - 1;
    const Death& death = review.deaths().back();
    while (!death.is_judged) review.work(1, number);
    Exercise exercise = death_exercise(review, number);
    const GameInfo& info = review.game().info();
    const std::string ghost = tr(info.ghost_names[death.ghost]);
    exercise.title = date_of_daily(replay.setup) ? tr("Escape {0}: daily game", ghost)
                                                 : tr("Escape {0}: {1}, level {2}", ghost, tr(info.title), death.level);
    return exercise.way.cells.empty() ? std::nullopt : std::optional(std::move(exercise));
  } catch (const Error&) {
    return std::nullopt;
  }
}

DrillSchedule schedule_drills(const PastGames& past, const TrainingLog& log, Date today) {
  const std::vector<TrainingEvent> history = training_history(past, log);
  ProgressBySubject progress;
  std::map<std::string_view, std::size_t> last_event;
  for (std::size_t at = 0; at < history.size(); ++at) {
    progress[history[at].subject].take(history[at]);
    last_event[history[at].subject] = at;
  }

  DrillSchedule schedule;
  std::multimap<std::pair<std::size_t, std::size_t>, Drill> returning;
  std::multimap<std::size_t, Drill> fresh;
  for (std::vector<Drill> drills : {death_drills(past, progress), turn_drills(history)}) {
    std::size_t place = 0;
    for (Drill& drill : drills) {
      const DrillProgress so_far = drill.progress = progress[drill.subject];
      if (so_far.is_learnt() || so_far.due > today) {
        ++(so_far.is_learnt() ? schedule.learnt : schedule.waiting);
      } else if (so_far.is_begun) {
        returning.emplace(std::pair(so_far.passes, last_event[drill.subject]), drill);
      } else {
        fresh.emplace(place++, drill);
      }
    }
  }
  for (const auto& [rank, drill] : returning) schedule.due.push_back(drill);
  auto place = schedule.due.begin() + std::min(std::ssize(returning), returning_before_new_ones);
  for (const auto& [rank, drill] : fresh) place = schedule.due.insert(place, drill) + 1;
  return schedule;
}

}  // namespace wakka
