#pragma once

#include "app/play/demo.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

class MainMenu : public MenuScreen {
 public:
  explicit MainMenu(Shell& shell);

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void advance(Micros elapsed) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  struct Card {
    const GameInfo* game;
    Demo demo;
    Score best;
    bool unfinished = false;
  };

  std::vector<Card> cards_;
};

}  // namespace wakka
