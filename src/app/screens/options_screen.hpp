#pragma once

#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// Chooses a game's maze, level, seed and options, and who plays it.
class OptionsScreen : public MenuScreen {
 public:
  /// A title screen gives `keep`, to hear of the set-up when this closes. Without it the game can be chosen too.
  OptionsScreen(Shell& shell, Launch launch, std::function<void(const Launch&)> keep = {});

  void leave() override;

 protected:
  std::vector<Item> items() override;

 private:
  /// One of a list that left and right step through.
  struct Choice {
    std::string name;
    std::function<void(Launch&)> apply;
  };
  struct Choices {
    std::vector<Choice> all;
    std::size_t chosen = 0;
  };

  Item choice_item(std::string label, Choices& choices, std::string detail);
  void list_games_and_mazes();
  void list_mazes();
  void list_patterns();
  void ask_for_seed();
  void make_link();

  Launch launch_;
  Launch without_pattern_;  ///< As it was before one was chosen here.
  std::function<void(const Launch&)> keep_;
  Choices games_, mazes_, patterns_, players_, ghosts_;
};

}  // namespace wakka
