#pragma once

#include "app/play/overlays.hpp"
#include "app/shell.hpp"

namespace wakka {

/// The overlays with their switches and legends, for practice and for watching replays.
class StudyPanel {
 public:
  StudyPanel(Shell& shell, const GameInfo& game, Layers layers) : shell_(shell), game_(game), overlays_(layers) {}

  /// Switches a layer, chooses the next ghost, or opens a menu of those over a scene.
  bool press(const Press& press, const Scene& behind);
  /// Chooses the ghost at or beside a cell, or lets go of it if it is chosen. Returns false if there is none.
  bool choose_ghost_at(Tile tile, const Scene& scene);
  /// Call after each advance.
  void observe(const Game& game) { overlays_.observe(game); }
  /// Adds the overlays to the page's scene, and the panel beside it.
  void compose(const Game& game, Page& page) const;

 private:
  Shell& shell_;
  const GameInfo& game_;
  Overlays overlays_;
};

}  // namespace wakka
