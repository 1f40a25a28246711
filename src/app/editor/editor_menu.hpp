#pragma once

#include "app/editor/editor_screen.hpp"

namespace wakka {

/// What the editor does to the maze as a whole, beside the maze as it is now.
class EditorMenu : public MenuScreen {
 public:
  EditorMenu(Shell& shell, EditorScreen& editor) : MenuScreen(shell, "THIS MAZE"), editor_(editor) {}

  void compose(Page& page) override;
  void advance(Micros elapsed) override { editor_.advance(elapsed); }

 protected:
  std::vector<Item> items() override;

 private:
  /// Closes the menu, and then does something.
  std::function<void()> closing(std::function<void()> then);
  void generate();

  EditorScreen& editor_;
};

/// Shows what a new size would do to a maze, before it is done.
class ResizeScreen : public MenuScreen {
 public:
  ResizeScreen(Shell& shell, Draft& draft);

  void compose(Page& page) override;

 protected:
  std::vector<Item> items() override;

 private:
  void change_size(int across, int down);

  Draft& draft_;
  Size size_;
  Scene preview_;
  int cells_lost_ = 0;
};

}  // namespace wakka
