#pragma once

#include "app/screen/menu_screen.hpp"

namespace wakka {

/// A menu about the games that are kept. It sums up new ones a few at a time, and says so meanwhile.
class ReadingScreen : public MenuScreen {
 public:
  using MenuScreen::MenuScreen;

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (!is_read_)
      page[block::notes] = {
          tr_n("Going through your games: {0} is left.", "Going through your games: {0} are left.", past().unread())};
  }

  void advance(Micros /*elapsed*/) override {
    constexpr int ticks_in_a_frame = 300'000;
    if (is_read_) return;
    past().work(ticks_in_a_frame);
    is_read_ = past().unread() == 0;
    if (is_read_) take_in_the_games();
  }

  void leave() override { past().save(); }

 protected:
  PastGames& past() const { return context().past_games; }
  bool is_read() const { return is_read_; }
  void read_the_games() {
    past().refresh();
    is_read_ = false;
    ReadingScreen::advance({});
  }
  /// Comes when all are read.
  virtual void take_in_the_games() = 0;

 private:
  bool is_read_ = false;
};

}  // namespace wakka
