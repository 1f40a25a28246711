#pragma once

#include <deque>

#include "games/game.hpp"
#include "ui/page/page.hpp"

namespace wakka {

/// What is drawn over a game and beside it, to show how it works.
class Overlays {
 public:
  explicit Overlays(Layers layers, std::optional<std::size_t> ghost = {}) : layers_(layers), ghost_(ghost) {}

  Layers layers() const { return layers_; }
  void toggle(unsigned layer);
  /// The ghost whose marks alone are drawn.
  std::optional<std::size_t> ghost() const { return ghost_; }
  void choose(std::optional<std::size_t> ghost) { ghost_ = ghost; }

  /// Call after each advance, so that notes can linger.
  void observe(const Game& game);
  /// Adds the marks to the page's scene, and the readouts to its panel.
  void draw(const Game& game, Page& page) const;

 private:
  Layers layers_;
  std::optional<std::size_t> ghost_;
  std::deque<std::pair<std::int64_t, Mark>> notes_;  ///< With the tick of each.
};

/// "Pinky is aiming four tiles ahead of you.", and if wanted the rule behind that.
PanelLine ghost_in_words(const Game& game, std::size_t ghost, bool with_its_rule);

}  // namespace wakka
