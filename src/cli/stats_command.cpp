#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/stats_report.hpp"
#include "platform/system.hpp"
#include "store/store.hpp"

namespace wakka {
namespace {

void read_all(PastGames& past) {
  constexpr int ticks_at_a_time = 1'000'000;
  past.refresh();
  const auto total = static_cast<std::int64_t>(past.unread());
  ProgressLine progress;
  do {
    past.work(ticks_at_a_time);
    if (progress.due())
      progress.show("Going through your games", total - static_cast<std::int64_t>(past.unread()), total);
  } while (past.unread() > 0);
}

void print_stats(const GameInfo* only, bool json) {
  const Store store(Folders::of_user(), {});
  PastGames past(store.folders);
  read_all(past);
  const std::vector<const PastGame*> games = past.games();
  const std::vector<std::string> tables = tables_of(games);
  std::string text;
  for (const GameInfo* game : all_games()) {
    if (only != nullptr && game != only) continue;
    GameStats stats{*game};
    for (const std::string& table : tables) {
      if (game_of_table(table) == game->name) stats.tables.emplace_back(table, games);
    }
    if (game->name == game_of_table(daily_table)) {
      stats.streak = streak_in(store.progress.daily_results(), today_in_utc());
      stats.patterns = pattern_stats(training_history(past, store.training));
    }
    text += json ? stats_as_json(stats) : stats_as_text(stats, past, only != nullptr);
  }
  print(text.empty() ? "No games yet.\n" : concat(trim_end(text), '\n'));
}

}  // namespace

void add_stats_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("stats", "Print your record: scores, deaths, corners, times and patterns");
  CLI::Option* game = command->add_option("GAME")
                          ->description("One game, with its charts and mazes (default: all, in short)")
                          ->type_name("");
  CLI::Option* json = command->add_flag("--json")->description("Print one JSON object a line for each game");
  command->callback([game, json] {
    print_stats(game->count() > 0 ? &game_named(game->as<std::string>()) : nullptr, json->count() > 0);
  });
}

}  // namespace wakka
