#include "app/screens/main_menu.hpp"

#include "app/screens/maze_screens.hpp"
#include "app/screens/options_screen.hpp"
#include "app/screens/replays_screen.hpp"
#include "app/screens/score_screens.hpp"
#include "app/screens/settings_screens.hpp"

namespace wakka {

void MainMenu::compose(Page& page) {
  MenuScreen::compose(page);
  page.logo = true;
}

std::vector<Item> MainMenu::items() {
  std::vector<Item> items;
  for (const GameInfo* game : all_games()) {
    items.push_back({.row = {.label = std::string(game->title), .icon_theme = game->name},
                     .choose = [this, game] { open_game(shell(), {.setup = {.game = std::string(game->name)}}); },
                     .note = std::string(game->description)});
  }
  items.push_back({.row = {"Practice"},
                   .choose = [this] { shell().open<OptionsScreen>(Launch{.practice = true}); },
                   .note = "See why the ghosts do what they do. Rewind and try again."});
  items.push_back({.row = {"Mazes"},
                   .choose = [this] { shell().open<MazesScreen>(); },
                   .note = "Draw, generate or open a maze, and play it in any game."});
  items.push_back({.row = {"Replays"},
                   .choose = [this] { shell().open<ReplaysScreen>(); },
                   .note = "Watch your games again, and take over at any point."});
  items.push_back({.row = {"High scores"},
                   .choose = [this] { shell().open<ScoresScreen>(score_table_for(Launch().with(shell().settings()))); },
                   .note = "The top ten of each game and maze."});
  items.push_back({.row = {"Settings"},
                   .choose = [this] { shell().open<SettingsScreen>(); },
                   .note = "Keys, sound, picture and speed."});
  return items;
}

}  // namespace wakka
