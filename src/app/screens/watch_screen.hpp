#pragma once

#include "agents/coach/pattern_guide.hpp"
#include "app/play/launch.hpp"
#include "app/play/session.hpp"
#include "app/play/speed_control.hpp"
#include "app/play/study_panel.hpp"
#include "app/screens/menu_screen.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {

/// Plays a replay back.
class WatchScreen : public Screen {
 public:
  /// `origin` gives the pattern that the replay is of, if any.
  WatchScreen(Shell& shell, const Replay& replay, std::string_view name, Launch origin = {},
              std::int64_t from_tick = 0);
  WatchScreen(Shell& shell, const Entry& entry);

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::watch}; }
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void lose_focus() override { paused_ = true; }

 private:
  void seek(std::int64_t tick);
  /// Goes to a little before the next death or level, or the one before.
  void jump(bool forward);
  void take_over();
  void offer_more();
  std::int64_t ticks_in(int seconds) const { return std::chrono::seconds(seconds) / tick_time_; }

  struct Moment {
    std::int64_t tick;
    bool is_a_death;
    std::string words;  ///< The reason for a death.
  };

  Session session_;
  StudyPanel study_;
  Entry entry_;
  Launch origin_;
  std::optional<PatternGuide> guide_;
  std::vector<Moment> moments_;
  SpeedControl speed_{6400};
  Micros tick_time_;  ///< On average.
  bool paused_ = false;
};

}  // namespace wakka
