#pragma once

#include <functional>
#include <string>

#include "agents/search/shared/beam.hpp"

namespace wakka {

/// How hard a solver may work.
struct Effort {
  int times = 1;  ///< The usual.
  int threads = 1;
  /// Gets a line about the work in hand. Once it has returned false it always does, and the search ends.
  std::function<bool(const std::function<std::string()>&)> keep_going;

  /// For one try at a board, as wide as memory allows. They refer to this and to the game.
  BeamLimits limits_for(const Game& game, int usual_width, int attempt, std::int64_t ticks) const;
};

}  // namespace wakka
