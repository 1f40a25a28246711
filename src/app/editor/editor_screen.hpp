#pragma once

#include "app/editor/draft.hpp"
#include "app/editor/maze_document.hpp"
#include "app/screens/menu_screen.hpp"
#include "games/game.hpp"

namespace wakka {

/// The maze editor.
class EditorScreen : public Screen {
 public:
  EditorScreen(Shell& shell, Draft draft, std::optional<MazeDocument> document = {});

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::editor}; }
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void save_now() override;
  void leave() override;
  bool may_quit() override;

  // For its menu.
  Draft& draft() { return draft_; }
  /// The maze as it is now, with its problems marked.
  const Scene& picture();
  const GameInfo& trial_game() const { return *all_games()[game_]; }
  void change_trial_game(int step);
  void try_it();
  void save();
  /// Runs `then`, after a question if there is unsaved work.
  void when_work_is_safe(const std::function<void()>& then);

 private:
  void compose_controls(Page& page) const;
  bool press_for_drawing(const Press& press);
  bool press_for_command(const Press& press);
  void move_cursor(Tile to);
  void paint(Tool tool) { draft_.paint(cursor_, tool, mirrored_); }

  Draft draft_;
  MazeDocument document_;
  std::optional<MazePlan> pictured_;  ///< What `scene_` and `checked_` are of.
  Scene scene_;
  MazeFile checked_;
  Tile cursor_{1, 1};
  Tile focus_;  ///< Of a terminal's view.
  Tool tool_ = Tool::wall;
  std::optional<Tool> stroke_;  ///< The tool of the drag that is under way.
  bool off_the_maze_ = false;   ///< That drag is, for now.
  bool panning_ = false;
  bool mirrored_ = true;
  bool pen_down_ = false;
  bool discarded_ = false;
  bool save_failed_ = false;
  bool complained_ = false;  ///< That no copy of unsaved work can be kept.
  int zoom_steps_ = 0;
  std::size_t game_ = 0;
  Micros since_saving_{};
};

}  // namespace wakka
