#pragma once

#include <deque>

#include "app/input/keys.hpp"
#include "games/game.hpp"
#include "view/page/page.hpp"

namespace wakka {

/// The overlays and their legend, for practice and for watching replays.
class StudyPanel {
 public:
  StudyPanel(const GameInfo& game, bool open) : game_(game), layers_{open ? 1U : 0U}, open_(open) {}

  /// Digits switch the layers, and Tab the panel.
  bool press(const Press& press);

  /// Call after each advance, so that notes can linger.
  void observe(const Game& game);

  /// Adds the overlays to the page's scene, and the panel beside it.
  void compose(const Game& game, Page& page) const;

 private:
  const GameInfo& game_;
  Layers layers_;
  bool open_;
  std::deque<std::pair<std::int64_t, Mark>> notes_;  ///< With the tick of each.
};

}  // namespace wakka
