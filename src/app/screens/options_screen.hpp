#pragma once

#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// Chooses a game, its maze, level and options, and who plays it.
class OptionsScreen : public MenuScreen {
 public:
  OptionsScreen(Shell& shell, Launch launch);

 protected:
  std::vector<Item> items() override;

 private:
  /// One of a list, stepped through with left and right.
  static Item choice(std::string label, const std::vector<std::string>& names, std::size_t& chosen, std::string note);
  Launch chosen_launch() const;
  void add_game_options(std::vector<Item>& items, const GameInfo& game);

  Launch launch_;
  std::vector<std::string> games_, mazes_, patterns_, players_;
  std::vector<std::string> maze_sources_;
  std::vector<Path> pattern_files_;
  std::size_t game_ = 0;
  std::size_t maze_ = 0;
  std::size_t pattern_ = 0;
  std::size_t player_ = 0;
};

}  // namespace wakka
