#pragma once

#include "replay/pattern/pattern_file.hpp"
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

/// The tick at which the moves of a pattern run out, if going straight on from there does not clear the board.
std::optional<std::int64_t> early_end_of(const Pattern& pattern, Game game);

/// For a pattern that does not say which level it is for: those on which it clears the board. The quickest
/// comes first, since there it meets no blue ghost that its maker did not plan for.
std::vector<int> levels_that_suit(const Pattern& pattern, Setup setup);

/// The set-up that a pattern carries. If it has none, the arcade level that it clears, if there is one.
std::optional<Setup> setup_for(const PatternFile& file);

}  // namespace wakka
