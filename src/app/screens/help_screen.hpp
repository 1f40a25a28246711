#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

/// How to play a game and where it comes from, out of `assets/help/`.
class HelpScreen : public MenuScreen {
 public:
  HelpScreen(Shell& shell, const GameInfo& game)
      : MenuScreen(shell, upper_case(game.title)), game_(&game), topic_(game.name) {}
  /// About something other than a game, such as "versus".
  HelpScreen(Shell& shell, std::string_view topic) : MenuScreen(shell, upper_case(topic)), topic_(topic) {}

  void compose(Page& page) override;

 protected:
  std::vector<Item> items() override;

 private:
  const GameInfo* game_ = nullptr;
  std::string_view topic_;
};

}  // namespace wakka
