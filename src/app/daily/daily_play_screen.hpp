#pragma once

#include "app/screens/play_screen.hpp"

namespace wakka {

/// A daily game in play. Its result goes into the calendar, and not into a top ten.
class DailyPlayScreen : public PlayScreen {
 public:
  DailyPlayScreen(Shell& shell, const Launch& launch, Timeline timeline);

  void compose(Page& page) override;

 protected:
  bool is_over() const override { return daily_is_over(game()); }
  void keep_score() override;
  SummaryScreen::Ending ending() override;

 private:
  std::string date_;
  DailyMarks marks_;
  std::int64_t best_before_;
  std::int64_t kept_ = 0;
};

/// "Bronze", "Silver" and "Gold", each with its points.
std::vector<Fact> facts_of(const DailyMarks& marks);

}  // namespace wakka
