#include "app/screens/scores_screen.hpp"

#include <algorithm>

#include "app/screens/text_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

/// Short enough for a phone.
std::string table_title(std::string_view table, std::string_view maze) {
  const std::string_view game = game_named(game_of_table(table)).title;
  const std::string variant = variant_of_table(table);
  if (!variant.empty()) return concat(maze.empty() ? std::string(game) : first_characters(maze, 9), " (", variant, ')');
  return maze.empty() ? std::string(game) : concat(game, ": ", first_characters(maze, 14));
}

}  // namespace

ScoresScreen::ScoresScreen(Shell& shell, const std::string& table, const std::string& id)
    : MenuScreen(shell, "HIGH SCORES") {
  for (const GameInfo* game : all_games()) {
    tables_.emplace_back(game->name);
    for (const std::string& name : shell.scores().tables()) {
      if (name != game->name && game_of_table(name) == game->name) tables_.push_back(name);
    }
  }
  if (std::ranges::count(tables_, table) == 0) tables_.push_back(table);
  turn_to(static_cast<std::size_t>(std::ranges::find(tables_, table) - tables_.begin()));
  if (const auto own = std::ranges::find(scores_, id, &Score::id); own != scores_.end())
    select(1 + static_cast<int>(own - scores_.begin()));
}

void ScoresScreen::turn_to(std::size_t table) {
  table_ = table;
  scores_ = shell().scores().top(tables_[table]);
}

std::vector<Item> ScoresScreen::items() {
  const std::string& table = tables_[table_];
  const char* const unplayed = table.find('-') == std::string::npos ? "" : "new mazes";
  const std::string name = table_title(table, scores_.empty() ? unplayed : scores_.front().maze);
  const auto turn = [this](int step) {
    turn_to(static_cast<std::size_t>(wrap(static_cast<int>(table_) + step, static_cast<int>(tables_.size()))));
  };
  std::vector<Item> items{
      {.row = {"Game", name,
               scores_.empty() ? "No scores here yet. Each game, maze and difficulty has its own top ten. Practice and "
                                 "bots do not count."
                               : "Each game, maze and difficulty has its own top ten. A star marks a "
                                 "game with other settings, listed under it."},
       .adjust = turn}};
  for (const Score& score : scores_) {
    const auto watch = [this, score] {
      const Path replay = shell().scores().replay_of(score);
      if (replay.empty()) throw Error("This score's replay is gone");
      shell().open<WatchScreen>(read_replay(replay),
                                concat(game_named(game_of_table(score.table)).title, ' ', with_commas(score.points)));
    };
    items.push_back({.row = {concat(items.size(), ' ', score.initials, score.conditions.empty() ? " " : " * ",
                                    with_commas(score.points)),
                             concat("level ", score.level),
                             concat(printable(score.date()), score.conditions.empty() ? "" : ", ",
                                    join(split(score.conditions, '_'), " "))},
                     .choose = watch,
                     .more = [this, score] { ask_for_initials(shell(), score); }});
  }
  return items;
}

void ScoresScreen::compose(Page& page) {
  MenuScreen::compose(page);
  for (Button& hint : page.hints) hint.label = hint.command == Command::more ? "initials" : hint.label;
}

void ask_for_initials(Shell& shell, Score score, const std::string& whose) {
  const bool remembers = whose.empty();
  const TextField field{.text = score.initials == no_initials ? "" : score.initials, .longest = longest_initials};
  shell.open<TextScreen>(remembers ? "YOUR INITIALS" : whose + "'S INITIALS", field,
                         remembers ? "Up to three letters or digits. They are remembered for your next score."
                                   : "Up to three letters or digits.",
                         [&shell, score, remembers](const std::string& initials) mutable {
                           score.initials = initials.empty() ? no_initials : upper_case(initials);
                           shell.scores().save(score);
                           if (remembers)
                             shell.change_settings([&](Settings& settings) { settings.initials = score.initials; });
                         });
}

}  // namespace wakka
