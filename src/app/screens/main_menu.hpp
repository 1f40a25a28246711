#pragma once

#include "app/screens/menu_screen.hpp"

namespace wakka {

class MainMenu : public MenuScreen {
 public:
  explicit MainMenu(Shell& shell) : MenuScreen(shell, "") {}

  void compose(Page& page) override;

 protected:
  std::vector<Item> items() override;
};

}  // namespace wakka
