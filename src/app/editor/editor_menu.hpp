#pragma once

#include "app/editor/editor_screen.hpp"

namespace wakka {

/// What the editor does to the maze as a whole.
class EditorMenu : public MenuScreen {
 public:
  EditorMenu(Shell& shell, EditorScreen& editor) : MenuScreen(shell, "THIS MAZE", editor.picture()), editor_(editor) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;

 protected:
  std::vector<Item> items() override;

 private:
  /// Closes the menu, and then does something.
  std::function<void()> closing(std::function<void()> then);

  EditorScreen& editor_;
  bool naming_ = false;
};

}  // namespace wakka
