#pragma once

#include "replay/pattern/pattern_player.hpp"

namespace wakka {

/// What came of a pattern.
struct PatternRun {
  std::vector<Input> inputs;
  std::string verdict;  ///< A sentence or two: cleared, or where and to whom it died.
  PatternEnd end = PatternEnd::out_of_ticks;
  int turns = 0;      ///< Changes of direction.
  int reversals = 0;  ///< Those that were right round.
  int fruits = 0;
};

/// Plays until the pattern's boards are cleared, a life is lost and its pause is over, or nothing more can happen.
PatternRun run_pattern(Game& game, const Pattern& pattern, std::int64_t last_tick);

/// For a pattern that does not say which level it is for: those on which it clears the board. The quickest
/// comes first, since there it meets no blue ghost that its maker did not plan for.
std::vector<int> levels_that_suit(const Pattern& pattern, Setup setup);

}  // namespace wakka
