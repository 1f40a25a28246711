#pragma once

#include "app/screen/menu_screen.hpp"

namespace wakka {

/// What the screens after a game have in common.
class EndingScreen : public MenuScreen {
 public:
  EndingScreen(Context& context, std::string title, Ending ending)
      : MenuScreen(context, std::move(title)), ending_(std::move(ending)) {}

  void compose(Page& page) override;
  /// A key that is still down from the game must not move the choice.
  bool press(const Press& press) override { return (press.repeat && selected() == 0) || MenuScreen::press(press); }
  void refresh() override;

 protected:
  Ending& ending() { return ending_; }
  const Game& game() const { return ending_.timeline.game(); }
  /// In the top ten, from 1. That player must have a score.
  int place_of(std::size_t player) const { return places_[player]; }
  Item watch_item();

 private:
  Ending ending_;
  std::array<int, 2> places_{};
};

}  // namespace wakka
