#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

/// How to play a game and where it comes from, out of `assets/help/`.
class HelpScreen : public MenuScreen {
 public:
  HelpScreen(Shell& shell, const GameInfo& game) : MenuScreen(shell, upper_case(game.title)), game_(&game) {}
  /// The rules of versus, in place of a game's own.
  explicit HelpScreen(Shell& shell) : MenuScreen(shell, "VERSUS") {}

  void compose(Page& page) override;

 protected:
  std::vector<Item> items() override;

 private:
  const GameInfo* game_ = nullptr;
};

}  // namespace wakka
