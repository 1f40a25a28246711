// The game of a date, which is the same for everyone.
#pragma once

#include <array>
#include <chrono>

#include "games/game.hpp"

namespace wakka {

using Date = std::chrono::sys_days;

/// "2031-05-17".
std::string date_text(Date date);
/// Throws a `UsageError` unless it is written as `date_text` writes it.
Date parse_date(std::string_view text);
/// "17 May 2031", or without the day "May 2031".
std::string date_in_words(Date date, bool with_day = true);

inline constexpr std::chrono::seconds daily_time{120};

/// The arcade game on a generated maze, with the date for its seed. Stored results rely on this never changing.
Setup daily_setup(Date date);
/// The date whose set-up this is, if any.
std::optional<Date> date_of_daily(const Setup& setup);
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
