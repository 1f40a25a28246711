#pragma once

#include "app/screens/menu_screen.hpp"
#include "games/game.hpp"

namespace wakka {

/// One maze, replay, pattern or series, and all that can be done with it.
class EntryScreen : public MenuScreen {
 public:
  EntryScreen(Shell& shell, Entry entry);

  void compose(Page& page) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  void check_the_maze();
  void add_games(std::vector<Item>& items);
  void add_series_uses(std::vector<Item>& items);
  void add_uses(std::vector<Item>& items);
  void add_maze_uses(std::vector<Item>& items);
  void add_pattern_uses(std::vector<Item>& items);

  Entry entry_;
  MazeFile maze_;
  bool has_a_copy_ = false;  ///< In the library.
};

/// A row that puts the maze in play into the library, and shows it there. A game's own mazes are there already.
Item maze_keeping_item(Shell& shell, const Game& game);

/// Deletes it, and says how to get it back.
void delete_entry(Shell& shell, const Entry& entry);

}  // namespace wakka
