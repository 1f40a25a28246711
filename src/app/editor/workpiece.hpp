#pragma once

#include "app/editor/draft.hpp"
#include "app/screen/screen.hpp"

namespace wakka {

/// The maze that is being edited: its draft, what the check says of it, and its files.
class Workpiece : public InContext {
 public:
  Workpiece(Context& context, const route::Editor& route);

  Draft& draft() { return files_->draft; }
  bool is_unsaved() { return draft().unsaved() || store().saves.has_failed(saving_); }
  /// The maze as it is now, with its problems marked.
  const Scene& picture();
  const std::vector<Problem>& problems() const { return checked_.problems; }

  const GameInfo& trial_game() const { return *all_games()[game_]; }
  void change_trial_game(int step);
  void try_it();

  /// Throws an `Error` if that has not worked yet.
  void save();
  /// Brings the copy of unsaved work up to date.
  void keep_a_copy();
  /// Runs `then`, after a question if there is unsaved work.
  void when_it_is_safe(const std::function<void()>& then);
  void put_away();

 private:
  /// A save that has failed may outlive the editor.
  struct Files {
    Draft draft;
    MazeDocument document;
    std::string news;  ///< Of the last save.
  };

  std::shared_ptr<Files> files_;
  // What stands for each of its two files among the saves that wait.
  Path saving_;
  Path copying_;
  std::optional<MazePlan> pictured_;  ///< What `scene_` and `checked_` are of.
  Scene scene_;
  MazeFile checked_;
  std::size_t game_ = 0;
  bool is_discarded_ = false;
};

inline Tile cell_of(const Problem& problem) { return {problem.where.column - 1, problem.where.line - 1}; }

}  // namespace wakka
