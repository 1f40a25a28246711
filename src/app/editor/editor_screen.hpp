#pragma once

#include "app/editor/draft.hpp"
#include "app/screens/menu_screen.hpp"

namespace wakka {

/// The maze editor.
class EditorScreen : public Screen {
 public:
  /// With no `file`, the first save picks a name among the player's mazes. `comments` go back on top of the file.
  EditorScreen(Shell& shell, MazePlan plan, Path file = {}, std::vector<std::string> comments = {});

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void resume() override { refresh(); }
  void leave() override;
  bool may_quit() override;

  // For its menu.
  Draft& draft() { return draft_; }
  Scene picture() const;
  void save();
  void download();
  /// Runs `then`, after a question if there is unsaved work.
  void when_work_is_safe(const std::function<void()>& then);

 private:
  bool press_for_command(const Press& press);
  void move_cursor(Tile to);
  void paint(Tool tool);
  void refresh();
  void try_it();

  Draft draft_;
  Path file_;
  std::string on_disk_;  ///< As the editor last read or wrote it.
  std::vector<std::string> comments_;
  Scene scene_;
  MazeFile checked_;
  Tile cursor_{1, 1};
  Tile focus_;
  Tool tool_ = Tool::wall;
  bool mirrored_ = true;
  bool pen_down_ = false;
  bool dragging_ = false;
  bool discarded_ = false;
  std::size_t game_ = 0;
};

/// Opens a maze file's bytes in the editor. A file that it could not write back whole is saved under another name.
void open_in_editor(Shell& shell, const Path& file, std::string_view bytes);

}  // namespace wakka
