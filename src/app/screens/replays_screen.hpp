#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The replays that the player saved, and then the recent games.
class ReplaysScreen : public MenuScreen {
 public:
  explicit ReplaysScreen(Shell& shell) : MenuScreen(shell, "REPLAYS") {}

  void resume() override;

 protected:
  std::vector<Item> items() override { return items_; }

 private:
  Item item_for(const Path& file, Row row);

  std::vector<Item> items_;
};

}  // namespace wakka
