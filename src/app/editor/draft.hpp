#pragma once

#include <deque>
#include <vector>

#include "maze/maze_file.hpp"
#include "scene/scene.hpp"

namespace wakka {

enum class Tool : std::uint8_t { wall, floor, dot, energizer, door, house, player, ghost, fruit, slow, no_up };

/// Rows and columns come and go just inside the right and bottom edges, so the border stays whole.
MazePlan resized(const MazePlan& plan, Size size);

/// A maze being edited, with its history. It has walls on tiles.
class Draft {
 public:
  static constexpr int smallest_side = 3;

  explicit Draft(MazePlan plan) : plan_(std::move(plan)), saved_(plan_) {}
  /// One that counts as unsaved from the start.
  static Draft never_saved(MazePlan plan);

  /// A ring of wall around an open floor.
  static MazePlan blank(int width, int height);

  const MazePlan& plan() const { return plan_; }
  bool unsaved() const { return plan_ != saved_; }
  void mark_saved(const MazePlan& saved) { saved_ = saved; }

  /// All that is painted until the next call is undone as one.
  void begin_stroke() { stroke_open_ = false; }
  /// Takes back what was painted since then, as if it had never been.
  void cancel_stroke();
  void paint(Tile tile, Tool tool, bool mirrored);

  /// Copies the left half onto the right.
  void mirror();
  /// Puts a dot on all the plain floor that the player can reach.
  void fill_with_dots();
  void replace(MazePlan plan);

  bool undo() { return travel(undo_, redo_); }
  bool redo() { return travel(redo_, undo_); }

  /// The maze as the check sees it. Its places are the cells' own rows and columns, from 1.
  MazeFile checked() const;

 private:
  void commit(MazePlan plan);
  bool travel(std::deque<MazePlan>& from, std::deque<MazePlan>& to);

  MazePlan plan_;
  MazePlan saved_;
  std::deque<MazePlan> undo_;
  std::deque<MazePlan> redo_;
  std::deque<MazePlan> redo_before_stroke_;
  bool stroke_open_ = false;
};

}  // namespace wakka
