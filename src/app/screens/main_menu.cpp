#include "app/screens/main_menu.hpp"

#include "app/launch.hpp"

namespace wakka {

void MainMenu::compose(Page& page) const {
  MenuScreen::compose(page);
  page.logo = true;
}

std::vector<Item> MainMenu::items() const {
  std::vector<Item> items;
  for (const GameInfo* game : all_games()) {
    items.push_back({.row = {.label = std::string(game->title), .icon_theme = game->name},
                     .choose = [this, game] { open_game(shell(), {.setup = {.game = std::string(game->name)}}); },
                     .note = std::string(game->blurb)});
  }
  return items;
}

}  // namespace wakka
