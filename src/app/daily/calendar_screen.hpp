#pragma once

#include "app/daily/daily_game.hpp"
#include "app/shell.hpp"

namespace wakka {

/// A month of the player's daily results. Any day up to today can be chosen.
class CalendarScreen : public Screen {
 public:
  CalendarScreen(Shell& shell, Date date, std::function<void(Date)> choose)
      : Screen(shell), date_(date), choose_(std::move(choose)) {}

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::calendar}; }
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void refresh() override;

 private:
  /// Of the month that many after the one on show.
  Date first_day(int months_on = 0) const;
  void move_to(Date date);

  Date date_;
  std::function<void(Date)> choose_;
  std::map<std::string, DailyResult> results_;
};

/// "4,120, silver".
std::string result_in_words(const DailyResult& result);

}  // namespace wakka
