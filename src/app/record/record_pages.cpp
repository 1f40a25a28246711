#include "app/record/record_pages.hpp"

#include "app/marks/loss_marks.hpp"
#include "games/conditions.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/scores.hpp"
#include "ui/cells/chart_cells.hpp"

namespace wakka {
namespace {

/// Each bar has that many, but for the first.
std::size_t games_in_a_bar(const TableStats& stats) {
  return (stats.games.size() + cells::most_bars - 1) / cells::most_bars;
}

Chart chart_of(const TableStats& stats, std::string label, std::int64_t top,
               std::int64_t (*amount_of)(const PastGame&)) {
  const std::size_t count = stats.games.size();
  const std::size_t in_a_bar = games_in_a_bar(stats);
  const auto share = [top](std::int64_t amount) {
    return static_cast<int>(1000 * amount / std::max<std::int64_t>(top, 1));
  };
  Chart chart{std::move(label), tr("best {0}", grouped(top))};
  for (std::size_t from = 0, to = 1 + (count - 1) % in_a_bar; from < count; from = to, to += in_a_bar) {
    std::int64_t sum = 0;
    std::int64_t best = 0;
    for (const PastGame* game : std::span(stats.games).subspan(from, to - from)) {
      sum += amount_of(*game);
      best = std::max(best, amount_of(*game));
    }
    chart.bars.push_back({share(sum) / static_cast<int>(to - from), share(best)});
  }
  return chart;
}

}  // namespace

void show_scores(Page& page, const TableStats& stats) {
  constexpr std::size_t latest_games = 10;
  const std::int64_t best = stats.best->summary.score;
  Charts& charts = page[block::charts] = {
      chart_of(stats, tr("Score"), best, [](const PastGame& game) { return game.summary.score; })};
  if (stats.highest_level > 1)
    charts.push_back(chart_of(stats, tr("Level"), stats.highest_level,
                              [](const PastGame& game) -> std::int64_t { return game.summary.level; }));
  const auto first_dated = std::ranges::find_if(stats.games, &PastGame::began);
  if (first_dated != stats.games.end()) {
    const std::string first = short_date((*first_dated)->date());
    const std::string last = short_date(stats.games.back()->date());
    charts.back().range = first == last ? first : tr("{0} to {1}", first, last);
  }
  if (const std::size_t games = games_in_a_bar(stats); games > 1)
    page[block::notes] = {tr("Each bar is {0} games: their average, and above it their best.", games)};
  const auto latest = std::span(stats.games).last(std::min(stats.games.size(), latest_games));
  std::int64_t sum = 0;
  for (const PastGame* game : latest) sum += game->summary.score;
  Facts& facts =
      page[block::facts] = {{tr("Games"), grouped(std::ssize(stats.games))},
                            {tr("Best"), with_conditions(grouped(best), conditions_in_words(stats.best->conditions))}};
  if (latest.size() > 1)
    facts.push_back({tr("Average of the last {0}", latest.size()), grouped(sum / std::ssize(latest))});
}

std::vector<const TableStats::InMaze*> mazes_of(const TableStats& stats) {
  std::vector<const TableStats::InMaze*> mazes;
  for (const auto& [layout, maze] : stats.mazes) mazes.push_back(&maze);
  std::ranges::stable_sort(mazes, {}, &TableStats::InMaze::level);
  return mazes;
}

Scene picture_of(const TableStats::InMaze& maze, const PastGames& past) {
  const Path file = past.file_of(*maze.game);
  return empty_maze(setup_of_replay(read_file(file, replay_limit), display_name(file.filename())), maze.level);
}

Facts ghost_facts(const TableStats& stats) {
  Facts facts;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (const int deaths = stats.deaths_by_ghost[ghost]; deaths > 0)
      facts.push_back({tr(stats.info().ghost_names[ghost]), tr_n("{0} death", "{0} deaths", deaths)});
  }
  return facts;
}

void show_deaths(Page& page, Scene maze, const MazeLosses& losses, std::optional<std::size_t> ghost) {
  const bool in_percent = mark_amounts(page.show(std::move(maze)), losses.deaths(ghost));
  page[block::notes] = {in_percent ? tr("Each number is a share of all, in percent.")
                                   : tr("Each number is your deaths at that place.")};
}

Row time_row(int level, const TableStats::Times& times) {
  const Micros best = times.best.time();
  return {tr("Level {0}", level), tr("fastest {0}", seconds_text(best)),
          times.clears == 1
              ? ""
              : tr("Last time {0}, {1}", seconds_text(times.latest), against_the_best(times.latest, best))};
}

Row pattern_row(int level, const PatternStats& pattern) {
  const std::vector<int> levels = levels_sharing(level);
  std::string label = levels.size() == 1 ? tr("Level {0}", level) : tr("Levels {0}", join(levels, ", "));
  if (levels.back() == levels_in_the_book) label = tr("From level {0} on", level);
  return {label, pattern.attempts == 0 ? tr("not tried yet")
                                       : tr_n("{0} try, {1} cleared", "{0} tries, {1} cleared", pattern.attempts,
                                              grouped(pattern.clears))};
}

void show_pattern(Page& page, int level, const PatternStats& pattern) {
  constexpr std::size_t most_turns = 5;
  Scene& scene = page.show(empty_maze({}, level));
  Facts& facts =
      page[block::facts] = {{tr("Attempts"), grouped(pattern.attempts)}, {tr("Clears"), grouped(pattern.clears)}};
  std::vector<std::pair<BookTurn, int>> turns = pattern.worst_turns();
  turns.resize(std::min(turns.size(), most_turns));
  int rank = 0;
  for (const auto& [turn, misses] : turns) {
    facts.push_back({tr("{0}. Turn {1}, {2}", ++rank, turn.number(), tr(name_of(turn.way()))),
                     tr_n("{0} miss", "{0} misses", misses)});
    scene.mark_way(Ink::bad, turn.visit().cell, turn.way());
  }
  // Where two turns share a cell, the worse one's number is on top.
  for (; rank > 0; --rank)
    scene.mark_cell(Mark::Shape::number, Ink::player, turns[static_cast<std::size_t>(rank - 1)].first.visit().cell,
                    rank);
}

}  // namespace wakka
