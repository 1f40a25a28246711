#pragma once

#include <optional>

#include "games/game.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// Whether the next tick is one in which the stick can matter. Patterns count only those.
bool stick_counts(const Game& game);

/// Works the stick as a pattern says. Ask it once for each tick.
class PatternPlayer {
 public:
  explicit PatternPlayer(Pattern pattern) : pattern_(std::move(pattern)) {}

  /// After the last move it goes straight on.
  Input choose(const Game& game);

  /// The move that is still to be made, if any.
  const Move* pending() const { return next_ < pattern_.size() ? &pattern_[next_] : nullptr; }

 private:
  /// Nothing once the move is made.
  std::optional<Input> work_on(const Move& move, const Game& game);
  std::optional<Input> work_on_turn(const Move& move, const Game& game);

  Pattern pattern_;
  std::size_t next_ = 0;
  int ticks_ = 0;  ///< Spent on this move, or for a turn in its tile.
  bool pressed_ = false;
  std::optional<int> level_;
};

/// What came of a pattern.
struct PatternRun {
  std::vector<Input> inputs;
  std::string verdict;  ///< A sentence: cleared, or where and to whom it died.
  bool out_of_ticks = false;
};

/// Plays until the pattern's boards are cleared, a life is lost, or nothing more can happen.
PatternRun run_pattern(Game& game, const Pattern& pattern, std::int64_t last_tick);

}  // namespace wakka
