#include "app/screens/main_menu.hpp"

#include "app/daily/daily_screen.hpp"
#include "app/learn/learn_screen.hpp"
#include "app/library/library_screen.hpp"
#include "app/screens/options_screen.hpp"
#include "app/screens/scores_screen.hpp"
#include "app/screens/settings_screens.hpp"
#include "app/storage/game_log.hpp"
#include "app/together/join_screen.hpp"

namespace wakka {

MainMenu::MainMenu(Shell& shell) : MenuScreen(shell, "") {
  for (const GameInfo* game : all_games()) cards_.push_back({game, Demo({.game = std::string(game->name)}, "greedy")});
}

void MainMenu::refresh() {
  for (Card& card : cards_) {
    const Launch launch{.setup = {.game = std::string(card.game->name)}};
    card.best = shell().scores().best(score_table_for(launch.with(shell().settings())));
    card.unfinished = unfinished_game(shell().host().folders, card.game->name).has_value();
  }
}

void MainMenu::advance(Micros elapsed) {
  for (Card& card : cards_) card.demo.advance(elapsed);
}

void MainMenu::compose(Page& page) {
  MenuScreen::compose(page);
  page.kind = PageKind::home;
  page.scene = Scene{.theme = "arcade", .time = page.time, .show = "logo", .show_time = page.time};
  for (std::size_t at = 0; at < cards_.size(); ++at)
    page.rows[at].picture = std::make_shared<Scene>(cards_[at].demo.scene(cards_[at].best.points));
}

/// The cards stand in two columns, and the other rows in a last column.
bool MainMenu::press(const Press& press) {
  if (!press.is(Command::left) && !press.is(Command::right)) return MenuScreen::press(press);
  const int cards = static_cast<int>(cards_.size());
  const int column = (cards + 1) / 2;
  if (selected() < cards) {
    const int beside = selected() + (press.is(Command::left) ? -column : column);
    move_to(beside < 0 ? cards : std::min(beside, cards));
  } else {
    move_to(press.is(Command::left) ? column : 0);
  }
  return true;
}

std::vector<Item> MainMenu::items() {
  std::vector<Item> items;
  for (const Card& card : cards_) {
    const GameInfo* game = card.game;
    const std::string best = card.best.points > 0 ? "Best " + card.best.starred_points() : "No score yet";
    const std::string paused = card.best.points > 0 ? best + ", paused" : "Paused";
    const std::string footnote = card.best.footnote();
    items.push_back({.row = {std::string(game->title), card.unfinished ? paused : best,
                             footnote.empty() ? std::string(game->description) : footnote},
                     .choose = [this, game] { open_game(shell(), {.setup = {.game = std::string(game->name)}}); }});
  }
  const auto add = [&](std::string label, std::string_view icon, std::function<void()> choose) {
    items.push_back({.row = {.label = std::move(label), .icon = icon}, .choose = std::move(choose)});
  };
  add("Learn", "star", [this] { shell().open<LearnScreen>(); });
  add("Multiplayer", "players", [this] { shell().open<JoinScreen>(Launch{}, true); });
  add("Daily game", "calendar", [this] { shell().open<DailyScreen>(); });
  add("Practice", "stick", [this] { shell().open<OptionsScreen>(Launch{.practice = true}); });
  add("Mazes", "maze", [this] { shell().open<LibraryScreen>(Shelf::mazes); });
  add("Replays", "eye", [this] { shell().open<LibraryScreen>(Shelf::replays); });
  add("High scores", "cup", [this] { shell().open<ScoresScreen>(score_table_for(Launch().with(shell().settings()))); });
  add("Settings", "sliders", [this] { shell().open<SettingsScreen>(); });
  return items;
}

}  // namespace wakka
