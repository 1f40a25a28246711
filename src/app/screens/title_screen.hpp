#pragma once

#include "app/play/demo.hpp"
#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// A game's front door, and where a link lands: what will be played, and after a while a demonstration.
class TitleScreen : public MenuScreen {
 public:
  TitleScreen(Shell& shell, Launch launch);

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::title, &info_}; }
  bool press(const Press& press) override;
  void advance(Micros elapsed) override;
  void resume() override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  /// The game's opening question, such as its skill level. A link has answered it already.
  const Option* question() const { return launch_.exact ? nullptr : info_.asked_first; }
  void add_series(std::vector<Item>& items);
  void answer(int value);
  void race_the_best();
  void open(Command command);
  void show_the_setup(Page& page) const;

  Launch launch_;
  const GameInfo& info_;
  Scene picture_;
  bool has_own_maze_ = true;
  bool offers_series_ = false;
  std::optional<Entry> unfinished_;
  Score best_;
  Micros shown_for_{};
  int demos_shown_ = 0;
  std::optional<Demo> demo_;
};

}  // namespace wakka
