// The game of a date, which is the same for everyone.
#pragma once

#include <array>
#include <chrono>

#include "games/game.hpp"

namespace wakka {

using Date = std::chrono::sys_days;

/// "2031-05-17".
std::string date_text(Date date);
/// Nothing unless it is written as `date_text` writes it.
std::optional<Date> date_in(std::string_view text);
/// The same, but throws a `UsageError`.
Date parse_date(std::string_view text);
/// "17 May 2031", or without the day "May 2031".
std::string date_in_words(Date date, bool with_day = true);
/// In digits, in the order that the player's language has.
std::string short_date(Date date);

/// The arcade game on a generated maze, with the date for its seed. Stored results rely on this never changing.
Setup daily_setup(Date date);
/// The date whose set-up this is, if any.
std::optional<Date> date_of_daily(const Setup& setup);
}  // namespace wakka
