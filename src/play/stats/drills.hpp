#pragma once

// A drill is a short try at one of the player's own mistakes. It comes back until it is learnt.

#include "play/lesson/exercise.hpp"
#include "play/stats/stats.hpp"

namespace wakka {

inline constexpr std::size_t drills_in_a_round = 5;
/// After the first pass in a row and after the second. The third makes it learnt.
inline constexpr std::array days_until_a_drill_returns{1, 3};

/// How far a drill is learnt.
struct DrillProgress {
  bool is_begun = false;
  std::size_t passes = 0;  ///< In a row.
  Date due;

  void take(const TrainingEvent& event);
  bool is_learnt() const { return passes > days_until_a_drill_returns.size(); }
};

struct Drill {
  std::string subject;  ///< As the training log has it.
  DrillProgress progress;
  // One or the other.
  std::optional<BookTurn> turn;
  Path game;
  std::int64_t death_tick = 0;

  /// Nothing for a death that has no easy way out, or whose game is gone.
  std::optional<Exercise> prepare() const;
};

struct DrillSchedule {
  /// A few that have come back, the failed ones first and each in its turn. Then the latest deaths and the most missed
  /// turns, alternately. Then the rest that have come back.
  std::vector<Drill> due;
  int waiting = 0;  ///< For a later day.
  int learnt = 0;
};

DrillSchedule schedule_drills(const PastGames& past, const TrainingLog& log, Date today);

}  // namespace wakka
