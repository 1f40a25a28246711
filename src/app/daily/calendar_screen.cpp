#include "app/daily/screens.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

/// A month of the player's daily results. Any day up to today can be chosen.
class CalendarScreen : public Screen {
 public:
  CalendarScreen(Context& context, Date date, std::function<void(Date)> choose)
      : Screen(context), date_(date), choose_(std::move(choose)) {}

  void compose(Page& page) override {
    const Date today = host().today();
    page.kind = PageKind::calendar;
    page[block::title].text = upper_case(date_in_words(date_, false));
    page[block::title].can_go_back = true;
    Calendar& month = page[block::calendar];
    month.first_weekday = static_cast<int>(std::chrono::weekday(first_day()).iso_encoding()) - 1;
    month.selected = static_cast<int>((date_ - first_day()).count());
    for (Date date = first_day(); date < first_day(1); date += std::chrono::days(1)) {
      Calendar::Day& day = month.days.emplace_back(Calendar::Day{.is_to_come = date > today});
      const auto result = results_.find(date_text(date));
      if (result != results_.end()) {
        day.points = grouped(result->second.points);
        day.medal = result->second.medal;
      }
      day.words = tr("{0}: {1}", date_in_words(date), day.medal ? result->second.in_words() : tr("not played yet"));
    }
    page[block::hints] = {{Command::previous, tr("earlier"), "left"}};
    if (first_day(1) <= today) page[block::hints].push_back({Command::next, tr("later"), "right"});
    if (page.for_touch()) return;
    page[block::hints].insert(page[block::hints].begin(),
                              {{Command::steer, tr("move")}, {Command::confirm, tr("choose")}});
    page[block::hints].push_back({Command::back, tr("back")});
    if (host().can_quit) page[block::hints].push_back({Command::exit, tr("quit")});
  }

  Keymap keymap() const override { return {Keymap::Kind::calendar}; }

  bool press(const Press& press) override {
    if (const auto way = press.direction()) {
      constexpr std::array days{1, 7, -1, -7};
      move_to(date_ + std::chrono::days(days[index_of(*way)]));
    } else if (press.is(Command::previous) || press.is(Command::next)) {
      move_to(first_day(press.is(Command::next) ? 1 : -1));
    } else if (press.is(Command::confirm)) {
      choose_(date_);
      close();
    } else {
      return false;
    }
    sound(MenuSound::move);
    return true;
  }

  void point(Pointing /*how*/, const Target& target) override {
    if (target.row) move_to(first_day() + std::chrono::days(*target.row));
  }

  void refresh() override {
    results_ = store().progress.daily_results();
    move_to(date_);
  }

 private:
  /// Of the month that many after the one on show.
  Date first_day(int months_on = 0) const {
    const std::chrono::year_month_day parts = date_;
    return (parts.year() / parts.month() + std::chrono::months(months_on)) / 1;
  }

  void move_to(Date date) {
    constexpr Date earliest = std::chrono::year(2000) / 1 / 1;
    date_ = std::max(std::min(date, host().today()), earliest);
  }

  Date date_;
  std::function<void(Date)> choose_;
  DailyResults results_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Calendar& route) {
  return std::make_unique<CalendarScreen>(context, route.date, route.choose);
}

}  // namespace wakka
