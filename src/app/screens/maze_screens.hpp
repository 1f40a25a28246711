#pragma once

#include "app/screens/menu_screen.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

/// The player's own mazes and the built-in ones, and the way to the editor.
class MazesScreen : public MenuScreen {
 public:
  explicit MazesScreen(Shell& shell) : MenuScreen(shell, "MAZES") {}

  void resume() override { files_ = files_in(shell().host().folders.mazes()); }

 protected:
  std::vector<Item> items() override;

 private:
  std::vector<Path> files_;
};

/// One maze, and what can be done with it.
class MazeScreen : public MenuScreen {
 public:
  /// `file` need not exist: a dropped file may have only a name.
  MazeScreen(Shell& shell, Path file, std::string bytes);

  void compose(Page& page) override;

 protected:
  std::vector<Item> items() override;

 private:
  Path file_;
  std::string bytes_;
  MazeFile maze_;
  std::optional<Scene> picture_;
};

}  // namespace wakka
