#include "app/daily/calendar_screen.hpp"

#include "core/text.hpp"

namespace wakka {

std::string result_in_words(const DailyResult& result) {
  return concat(with_commas(result.points), ", ",
                result.medal == 0 ? "no medal" : medal_names[static_cast<std::size_t>(result.medal)]);
}

Date CalendarScreen::first_day(int months_on) const {
  const std::chrono::year_month_day parts = date_;
  return (parts.year() / parts.month() + std::chrono::months(months_on)) / 1;
}

void CalendarScreen::move_to(Date date) {
  constexpr Date earliest = std::chrono::year(2000) / 1 / 1;
  date_ = std::max(std::min(date, shell().host().today()), earliest);
}

void CalendarScreen::refresh() {
  results_ = shell().progress().daily_results();
  move_to(date_);
}

void CalendarScreen::compose(Page& page) {
  const Date today = shell().host().today();
  page.kind = PageKind::calendar;
  page.title = upper_case(date_in_words(date_, false));
  page.can_go_back = true;
  page.first_weekday = static_cast<int>(std::chrono::weekday(first_day()).iso_encoding()) - 1;
  page.selected = static_cast<int>((date_ - first_day()).count());
  for (Date day = first_day(); day < first_day(1); day += std::chrono::days(1)) {
    Row row{.label = concat(page.rows.size() + 1), .only_text = day > today};
    const auto result = results_.find(date_text(day));
    if (result != results_.end()) {
      row.value = with_commas(result->second.points);
      row.stars = result->second.medal;
    }
    row.detail = concat(date_in_words(day), ": ", row.stars ? result_in_words(result->second) : "not played yet");
    page.rows.push_back(std::move(row));
  }
  page.hints = {{Command::previous, "earlier", "left"}};
  if (first_day(1) <= today) page.hints.push_back({Command::next, "later", "right"});
  if (page.for_touch()) return;
  page.hints.insert(page.hints.begin(), {{Command::steer, "move"}, {Command::confirm, "choose"}});
  page.hints.push_back({Command::back, "back"});
  if (shell().host().can_quit) page.hints.push_back({Command::exit, "quit"});
}

bool CalendarScreen::press(const Press& press) {
  if (const auto way = press.direction()) {
    constexpr std::array days{1, 7, -1, -7};
    move_to(date_ + std::chrono::days(days[index_of(*way)]));
  } else if (press.is(Command::previous) || press.is(Command::next)) {
    move_to(first_day(press.is(Command::next) ? 1 : -1));
  } else if (press.is(Command::confirm)) {
    choose_(date_);
    shell().close();
  } else {
    return false;
  }
  shell().sound(MenuSound::move);
  return true;
}

void CalendarScreen::point(Pointing /*how*/, const Target& target) {
  if (target.row) move_to(first_day() + std::chrono::days(*target.row));
}

}  // namespace wakka
