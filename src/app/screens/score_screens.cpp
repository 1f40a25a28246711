#include "app/screens/score_screens.hpp"

#include <algorithm>

#include "app/screens/watch_screen.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"

namespace wakka {
namespace {

constexpr std::string_view initial_characters = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

std::string padded_left(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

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
  const std::string name = table_title(tables_[table_], scores_.empty() ? "" : scores_.front().maze);
  const auto turn = [this](int step) {
    turn_to(static_cast<std::size_t>(wrap(static_cast<int>(table_) + step, static_cast<int>(tables_.size()))));
  };
  std::vector<Item> items{
      {.row = {"Game", name},
       .adjust = turn,
       .note = scores_.empty()
                   ? "No scores here yet. Practice and bots do not count. Left and right show the other tables."
                   : "Each game, maze and difficulty has its own ten."}};
  for (const Score& score : scores_) {
    const auto watch = [this, score] {
      const Path replay = shell().scores().replay_of(score);
      if (replay.empty()) throw Error("This score's replay is gone");
      shell().open<WatchScreen>(read_replay(replay), display_name(replay));
    };
    items.push_back({.row = {concat(padded_left(concat(items.size()), 2), ' ', score.initials,
                                    score.conditions.empty() ? "" : " *"),
                             concat(with_commas(score.points), padded_left(concat('L', score.level), 5))},
                     .choose = watch,
                     .note = concat(printable(score.date()), score.conditions.empty() ? "" : ", ",
                                    join(split(score.conditions, '_'), " "), ". Choose it to watch the replay.")});
  }
  return items;
}

void InitialsScreen::compose(Page& page) {
  std::string letters;
  for (std::size_t at = 0; at < score_.initials.size(); ++at)
    letters += at == cursor_ ? concat('[', score_.initials[at], ']') : concat(' ', score_.initials[at], ' ');
  page.scene = behind_;
  page.title = "A TOP TEN SCORE";
  page.rows = {{"Points", with_commas(score_.points)}, {"Your initials", letters}};
  page.selected = 1;
  page.notes = {"Type three letters, or pick them with the arrows."};
  page.hints = {{"up", "next"}, {"down", "previous"}, {"right", "move on"}, shell().hint(Action::confirm, "done")};
}

bool InitialsScreen::press(const Press& press) {
  const std::string typed = upper_case(press.key.name);
  const std::size_t last = score_.initials.size() - 1;
  char& letter = score_.initials[cursor_];
  if (typed.size() == 1 && initial_characters.find(typed) != std::string_view::npos) {
    if (!press.key.repeat) letter = typed.front();
    if (!press.key.repeat) cursor_ = std::min(cursor_ + 1, last);
  } else if (press.is("backspace")) {
    if (letter == '-' && cursor_ > 0) --cursor_;
    score_.initials[cursor_] = '-';
  } else if (press.is(Action::up) || press.is(Action::down)) {
    letter = initial_characters[static_cast<std::size_t>(
        wrap(static_cast<int>(initial_characters.find(letter)) + (press.is(Action::up) ? 1 : -1),
             initial_characters.size()))];
  } else if (press.direction()) {
    cursor_ = (cursor_ + (press.is(Action::right) ? 1 : last)) % (last + 1);
  } else if (press.is(Action::confirm)) {
    shell().close();
    shell().open<ScoresScreen>(score_.table, score_.id);
  } else {
    return false;
  }
  return true;
}

}  // namespace wakka
