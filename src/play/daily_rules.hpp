#pragma once

#include "games/game.hpp"
#include "store/daily.hpp"

namespace wakka {

inline constexpr std::chrono::seconds daily_time{120};

/// After one board, at the end of the time, or with the last life.
bool daily_is_over(const Game& game);

/// The points for bronze, silver and gold.
struct DailyMarks {
  /// Lets the bots play that day's game.
  explicit DailyMarks(Date date);

  /// From 0, for none, to 3.
  int medal_for(std::int64_t score) const;

  std::array<std::int64_t, 3> points{};
};

}  // namespace wakka
