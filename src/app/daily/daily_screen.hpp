#pragma once

#include "app/daily/daily_game.hpp"
#include "app/play/launch.hpp"
#include "app/screens/menu_screen.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {

/// One day's game: its maze, its marks and the player's best.
class DailyScreen : public MenuScreen {
 public:
  /// With no date it shows today's, and moves on at midnight. A game is recorded in `record` too, if that is given.
  explicit DailyScreen(Shell& shell, std::optional<Date> date = {}, Path record = {});

  void compose(Page& page) override;
  void refresh() override;

 protected:
  std::vector<Item> items() override;

 private:
  void turn_to(Date date);
  void start(Launch launch);
  Replay best_replay() const;

  bool follows_today_;
  Path record_;
  Date date_;
  std::optional<DailyMarks> marks_;
  Scene picture_;
  std::optional<DailyResult> best_;
  int streak_ = 0;  ///< Days in a row with a result, up to today or yesterday.
};

}  // namespace wakka
