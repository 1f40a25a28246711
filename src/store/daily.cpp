#include "store/daily.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

/// The date that 20310517 stands for.
std::optional<Date> date_numbered(std::uint64_t number) {
  using namespace std::chrono;
  if (number < 1000'00'00 || number > 9999'99'99) return std::nullopt;
  const auto digits = static_cast<unsigned>(number);
  const year_month_day date{year(static_cast<int>(digits / 10'000)), month(digits / 100 % 100), day(digits % 100)};
  return date.ok() ? std::optional<Date>(date) : std::nullopt;
}

std::uint64_t number_of(std::chrono::year_month_day date) {
  return static_cast<unsigned>(static_cast<int>(date.year())) * 10'000 + static_cast<unsigned>(date.month()) * 100 +
         static_cast<unsigned>(date.day());
}

}  // namespace

std::string date_text(Date date) { return concat(number_of(date)).insert(6, "-").insert(4, "-"); }

std::optional<Date> date_in(std::string_view text) {
  const std::optional<Date> date = date_numbered(parse_number<std::uint64_t>(join(split(text, '-'), "")).value_or(0));
  return date && date_text(*date) == text ? date : std::nullopt;
}

Date parse_date(std::string_view text) {
  const std::optional<Date> date = date_in(text);
  if (!date) throw UsageError(quote(text), " is not a date; write the year, the month and the day, as in 2031-05-17");
  return *date;
}

std::string date_in_words(Date date, bool with_day) {
  constexpr std::array months{msgid("January"),   msgid("February"), msgid("March"),    msgid("April"),
                              msgid("May"),       msgid("June"),     msgid("July"),     msgid("August"),
                              msgid("September"), msgid("October"),  msgid("November"), msgid("December")};
  const std::chrono::year_month_day parts = date;
  const std::string month = tr(months[static_cast<unsigned>(parts.month()) - 1]);
  const int year = static_cast<int>(parts.year());
  return with_day ? tr_as("day, month and year", "{0} {1} {2}", static_cast<unsigned>(parts.day()), month, year)
                  : tr_as("month and year", "{0} {1}", month, year);
}

std::string short_date(Date date) {
  const std::string text = date_text(date);
  return tr_as("year, month and day in digits", "{0}-{1}-{2}", text.substr(0, 4), text.substr(5, 2), text.substr(8));
}

Setup daily_setup(Date date) {
  return {.game = "arcade", .random_mazes = true, .level = 1, .lives = 3, .seed = number_of(date)};
}

std::optional<Date> date_of_daily(const Setup& setup) {
  const std::optional<Date> date = date_numbered(setup.seed);
  return date && setup_to_text(setup) == setup_to_text(daily_setup(*date)) ? date : std::nullopt;
}

}  // namespace wakka
