#pragma once

#include "replay/pattern/pattern.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// Draws a pattern's first board ahead of a player, and shows where they left it.
class PatternGuide {
 public:
  PatternGuide(const Game& start, const Pattern& pattern);

  void mark(const Timeline& timeline, Scene& scene) const;

 private:
  Game start_;
  std::vector<Tile> path_;
  std::vector<std::int64_t> arrivals_;  ///< The tick at which the pattern enters each cell of the path.
};

}  // namespace wakka
