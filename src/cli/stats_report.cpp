#include "cli/stats_report.hpp"

#include <nlohmann/json.hpp>

#include "app/marks/loss_marks.hpp"
#include "app/record/record_pages.hpp"
#include "store/progress.hpp"
#include "ui/cells/chart_cells.hpp"
#include "view/cells/scene_cells.hpp"

namespace wakka {
namespace {

using StatsJson = nlohmann::ordered_json;

double seconds_in(Micros time) { return to_millis(time) / 1000.0; }

StatsJson cells_json(const CellAmounts& amounts, const char* unit) {
  StatsJson all = StatsJson::array();
  for (const auto [cell, amount] : amounts) all.push_back({{"x", cell.x}, {"y", cell.y}, {unit, amount}});
  return all;
}

StatsJson table_json(const TableStats& stats) {
  StatsJson table{{"name", stats.table},
                  {"title", stats.title()},
                  {"games", stats.games.size()},
                  {"best", stats.best->summary.score},
                  {"conditions", stats.best->conditions},
                  {"deaths", stats.deaths()}};
  for (const char* list : {"dates", "scores", "levels", "mazes", "times"}) table[list] = StatsJson::array();
  StatsJson& dates = table["dates"];
  StatsJson& scores = table["scores"];
  StatsJson& levels = table["levels"];
  for (const PastGame* game : stats.games) {
    dates.push_back(game->began == 0 ? StatsJson() : StatsJson(date_text(game->date())));
    scores.push_back(game->summary.score);
    levels.push_back(game->summary.level);
  }
  for (const TableStats::InMaze* maze : mazes_of(stats)) {
    table["mazes"].push_back({{"level", maze->level},
                              {"games", maze->losses.games()},
                              {"deaths", cells_json(maze->losses.deaths(), "deaths")},
                              {"corners", cells_json(maze->losses.corners(), "frames")}});
  }
  for (const auto& [level, times] : stats.times) {
    table["times"].push_back({{"level", level},
                              {"clears", times.clears},
                              {"best", seconds_in(times.best.time())},
                              {"latest", seconds_in(times.latest)}});
  }
  return table;
}

std::string line_of(const std::string& label, const std::string& value) {
  return concat("  ", label, ": ", value, '\n');
}

std::string row_text(const Row& row) {
  return line_of(row.label, row.detail.empty() ? row.value : concat(row.value, ". ", row.detail));
}

std::string page_text(const Page& page, bool with_pictures) {
  std::string text;
  for (const auto& [label, value] : page[block::facts]) text += line_of(label, value);
  if (!with_pictures) return text;
  Size size{2 * cells::most_bars + 2, 8 * static_cast<int>(page[block::charts].size())};
  if (page.has(block::board)) size = cells::maze_size(*page.scene());
  cells::CellBuffer buffer(size, {.colour = false});
  if (page.has(block::board)) {
    Scene maze = *page.scene();
    std::erase_if(maze.marks, [](const Mark& mark) { return mark.shape == Mark::Shape::shade; });  // It needs colour.
    cells::draw_scene(buffer, buffer.bounds(), maze, {});
  }
  if (page.has(block::charts)) cells::draw_charts(buffer, buffer.bounds(), page[block::charts]);
  for (const std::string& note : page[block::notes]) text += concat("  ", note, '\n');
  return concat(text, '\n', to_ansi(buffer), '\n');
}

std::string table_text(const TableStats& stats, const PastGames& past, bool in_full) {
  Page scores;
  show_scores(scores, stats);
  std::ranges::copy(ghost_facts(stats), std::back_inserter(scores[block::facts]));
  std::string text = concat(stats.title(), '\n', page_text(scores, in_full));
  if (!in_full) return text + '\n';
  for (const TableStats::InMaze* maze : mazes_of(stats)) {
    const Scene picture = picture_of(*maze, past);
    const std::string where = stats.mazes.size() > 1 ? concat(" in the maze of level ", maze->level, '\n') : "\n";
    Page deaths;
    show_deaths(deaths, picture, maze->losses, {});
    if (!deaths.scene()->marks.empty()) text += concat("Where you die", where, page_text(deaths, true));
    Page corners;
    show_corners(corners, picture, maze->losses);
    if (maze->losses.has_corners()) text += concat("Corners", where, page_text(corners, true));
  }
  if (!stats.times.empty()) text += "Level times\n";
  for (const auto& [level, times] : stats.times) text += row_text(time_row(level, times));
  return stats.times.empty() ? text : text + '\n';
}

}  // namespace

std::string stats_as_json(const GameStats& stats) {
  std::size_t games = 0;
  std::int64_t best = 0;
  int deaths = 0;
  StatsJson by_ghost = StatsJson::object();
  StatsJson tables = StatsJson::array();
  for (const TableStats& table : stats.tables) {
    games += table.games.size();
    best = std::max(best, table.best->summary.score);
    deaths += table.deaths();
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      const std::string name(stats.game.ghost_names[ghost]);
      if (table.deaths_by_ghost[ghost] > 0) by_ghost[name] = by_ghost.value(name, 0) + table.deaths_by_ghost[ghost];
    }
    tables.push_back(table_json(table));
  }
  StatsJson patterns = StatsJson::array();
  for (const auto& [level, pattern] : stats.patterns) {
    StatsJson misses = StatsJson::array();
    for (const auto& [turn, count] : pattern.worst_turns())
      misses.push_back(
          {{"turn", turn.number()}, {"x", turn.visit().cell.x}, {"y", turn.visit().cell.y}, {"misses", count}});
    patterns.push_back(
        {{"level", level}, {"attempts", pattern.attempts}, {"clears", pattern.clears}, {"misses", misses}});
  }
  const StatsJson object{{"game", stats.game.name},
                         {"games", games},
                         {"best", best},
                         {"deaths", deaths},
                         {"deaths_by_ghost", by_ghost},
                         {"streak", stats.streak},
                         {"tables", std::move(tables)},
                         {"patterns", patterns}};
  return object.dump(-1, ' ', false, StatsJson::error_handler_t::replace) + '\n';
}

std::string stats_as_text(const GameStats& stats, const PastGames& past, bool in_full) {
  std::string text;
  for (const TableStats& table : stats.tables) text += table_text(table, past, in_full);
  if (stats.streak > 0) text += concat("Daily streak: ", streak_in_words(stats.streak), "\n\n");
  for (const auto& [level, pattern] : stats.patterns) {
    Page page;
    show_pattern(page, level, pattern);
    text += concat("The book's pattern: ", lower_case(pattern_row(level, pattern).label), '\n', page_text(page, false),
                   '\n');
  }
  return text;
}

}  // namespace wakka
