#include "play/stats/stats.hpp"

#include <numeric>
#include <set>

#include "replay/pattern/pattern_book.hpp"
#include "store/scores.hpp"

namespace wakka {
namespace {

/// Any maze's cells.
using Totals = Grid<int>;

CellAmounts largest_first(const Totals& totals) {
  CellAmounts amounts;
  totals.for_each_tile([&](Tile cell) {
    if (totals[cell] > 0) amounts.push_back({cell, totals[cell]});
  });
  std::ranges::stable_sort(amounts, std::greater(), &CellAmount::amount);
  return amounts;
}

constexpr int widest_board = 2 * max_maze_side + 1;  // Thin walls may have become tiles.

}  // namespace

CellAmounts MazeLosses::deaths(std::optional<std::size_t> ghost) const {
  Totals totals(widest_board, widest_board);
  for (const GameSummary::Losses* losses : all_) {
    for (const GameSummary::Death& death : losses->deaths) totals[death.cell] += !ghost || death.ghost == ghost ? 1 : 0;
  }
  return largest_first(totals);
}

CellAmounts MazeLosses::corners() const {
  Totals totals(widest_board, widest_board);
  for (const GameSummary::Losses* losses : all_) {
    for (const auto [cell, frames] : losses->corners) {
      if (totals.contains(cell)) totals[cell] += frames;
    }
  }
  return largest_first(totals);
}

TableStats::TableStats(std::string name, std::span<const PastGame* const> all) : table(std::move(name)) {
  for (const PastGame* game : all) {
    if (game->table != table) continue;
    const GameSummary& summary = game->summary;
    games.push_back(game);
    if (best == nullptr || summary.score > best->summary.score) best = game;
    highest_level = std::max(highest_level, summary.level);
    for (const GameSummary::Losses& losses : summary.mazes) {
      for (const GameSummary::Death& death : losses.deaths) ++deaths_by_ghost[death.ghost];
    }
    if (!game->has_fixed_mazes()) continue;
    for (const GameSummary::Losses& losses : summary.mazes) {
      InMaze& in_maze = mazes[losses.maze];
      in_maze.game = game;
      in_maze.level = losses.level;
      in_maze.losses.add(losses);
    }
    for (const GameSummary::LevelTime& time : summary.times) {
      Times& of_level = times[time.level];
      of_level.latest = time.time();
      if (++of_level.clears > 1 && time.time() >= of_level.best.time()) continue;
      of_level.best = time;
      of_level.best_game = game;
    }
  }
}

const GameInfo& TableStats::info() const { return game_named(game_of_table(table)); }

std::string TableStats::title() const {
  return table == daily_table ? tr("Daily game") : title_of_table(table, games.empty() ? "" : games.back()->maze);
}

int TableStats::deaths() const { return std::reduce(deaths_by_ghost.begin(), deaths_by_ghost.end()); }

std::string against_the_best(Micros time, Micros best) {
  if (time == best) return tr("equal to your best");
  return time < best ? tr("{0} under your best", seconds_text(best - time))
                     : tr("{0} over your best", seconds_text(time - best));
}

std::vector<std::string> tables_of(std::span<const PastGame* const> games) {
  std::vector<std::string> tables;
  std::set<std::string_view> seen;
  std::for_each(games.rbegin(), games.rend(), [&](const PastGame* game) {
    if (seen.insert(game->table).second) tables.push_back(game->table);
  });
  return tables;
}

std::vector<std::pair<BookTurn, int>> PatternStats::worst_turns() const {
  std::vector<std::pair<BookTurn, int>> turns(misses.begin(), misses.end());
  std::ranges::stable_sort(turns, std::greater(), &std::pair<BookTurn, int>::second);
  return turns;
}

std::vector<TrainingEvent> training_history(const PastGames& past, const TrainingLog& log) {
  using enum TrainingEvent::Kind;
  std::vector<TrainingEvent> history;
  for (const std::vector<const PastGame*>& games : {past.practice(), past.games()}) {
    for (const PastGame* game : games) {
      for (const auto [level, is_cleared, missed] : game->summary.tries) {
        history.push_back({attempt, game->date(), pattern_subject(level)});
        if (is_cleared) history.push_back({clear, game->date(), pattern_subject(level)});
        if (missed >= 0)
          history.push_back({miss, game->date(), BookTurn{level, static_cast<std::size_t>(missed)}.name()});
      }
    }
  }
  std::ranges::move(log.events(), std::back_inserter(history));
  std::ranges::stable_sort(history, {}, &TrainingEvent::date);
  return history;
}

std::map<int, PatternStats> pattern_stats(std::span<const TrainingEvent> history) {
  std::map<std::pair<TrainingEvent::Kind, std::string_view>, int> counts;
  for (const TrainingEvent& event : history) ++counts[{event.kind, event.subject}];
  std::map<int, PatternStats> patterns;
  for (int level = 1; level <= levels_in_the_book; ++level) {
    const std::string subject = pattern_subject(level);
    const auto count_of = [&](TrainingEvent::Kind kind) {
      const auto found = counts.find({kind, subject});
      return found == counts.end() ? 0 : found->second;
    };
    if (const int attempts = count_of(TrainingEvent::Kind::attempt); attempts > 0)
      patterns[level] = {attempts, count_of(TrainingEvent::Kind::clear)};
  }
  for (const auto& [what, count] : counts) {
    if (what.first != TrainingEvent::Kind::miss) continue;
    if (const std::optional<BookTurn> turn = BookTurn::named(what.second)) patterns[turn->level].misses[*turn] = count;
  }
  return patterns;
}

}  // namespace wakka
