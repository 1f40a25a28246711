#pragma once

#include <vector>

#include "agents/coach/sloppiness.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {

/// A turn that fails the pattern if it alone is pressed this late.
struct FatalPress {
  std::size_t move;  ///< Its place in the pattern, from 0.
  int late;
};

/// Measures how well a pattern holds together when turns are pressed late. It works a little at a time, so that a
/// screen can go on drawing. The results depend only on the game and the pattern.
class ToleranceCheck {
 public:
  static constexpr int plays = 1000;

  enum class Scope : std::uint8_t { everything, only_fatal_presses };

  ToleranceCheck(const Game& start, const Pattern& pattern, Scope scope = Scope::everything);

  /// Plays about that many ticks.
  void work(std::int64_t ticks);
  void finish() { work(std::numeric_limits<std::int64_t>::max()); }
  std::int64_t plays_left() const { return std::ssize(waiting_); }
  bool is_done() const { return waiting_.empty(); }

  // These are whole once it is done.
  /// For each of `percents_late`, the share of the plays that clear every board without a death.
  std::array<double, percents_late.size()> tolerance() const;
  /// None if the pattern fails even when played exactly.
  const std::vector<FatalPress>& fatal() const { return fatal_; }

 private:
  /// A play that parts from the exact one at some turn.
  struct Trial {
    std::size_t move;
    int late;  ///< If not 0, only that turn is late.
    std::size_t hand = 0;
    int play = 0;
  };

  void play_exactly_to(std::size_t move);
  std::int64_t run(const Trial& trial);

  Game game_;  ///< Played exactly, as far as the trials have come.
  PatternPlayer player_;
  int boards_before_;
  bool clears_ = false;
  std::int64_t last_tick_ = 0;  ///< Of the exact play.
  std::vector<Trial> waiting_;  ///< The earliest last.
  std::array<int, percents_late.size()> cleared_{};
  std::vector<FatalPress> fatal_;
};

}  // namespace wakka
