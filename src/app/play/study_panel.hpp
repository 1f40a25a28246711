#pragma once

#include <deque>

#include "app/shell.hpp"
#include "games/game.hpp"

namespace wakka {

/// The overlays and their legend, for practice and for watching replays.
class StudyPanel {
 public:
  StudyPanel(Shell& shell, const GameInfo& game, Layers layers) : shell_(shell), game_(game), layers_(layers) {}

  /// Switches a layer, or opens a menu of them over a scene.
  bool press(const Press& press, const Scene& behind);

  /// Call after each advance, so that notes can linger.
  void observe(const Game& game);

  /// Adds the overlays to the page's scene, and the panel beside it.
  void compose(const Game& game, Page& page) const;

 private:
  Shell& shell_;
  const GameInfo& game_;
  Layers layers_;
  std::deque<std::pair<std::int64_t, Mark>> notes_;  ///< With the tick of each.
};

}  // namespace wakka
