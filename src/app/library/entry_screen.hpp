#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

/// One maze, replay or pattern, and all that can be done with it.
class EntryScreen : public MenuScreen {
 public:
  EntryScreen(Shell& shell, Entry entry);

  void compose(Page& page) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  void add_uses(std::vector<Item>& items);
  void add_maze_uses(std::vector<Item>& items);
  void add_pattern_uses(std::vector<Item>& items);

  Entry entry_;
  MazeFile maze_;
  bool has_a_copy_ = false;  ///< In the library.
};

/// Deletes it, and says how to get it back.
void delete_entry(Shell& shell, const Entry& entry);

}  // namespace wakka
