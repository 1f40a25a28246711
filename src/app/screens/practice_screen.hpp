#pragma once

#include <array>

#include "agents/coach/pattern_guide.hpp"
#include "app/play/speed_control.hpp"
#include "app/play/study_panel.hpp"
#include "app/screens/game_screen.hpp"

namespace wakka {

/// A game with overlays, in which time can be slowed, stopped and turned back. It enters no score.
class PracticeScreen : public GameScreen {
 public:
  /// Saved moments, which may be of other levels.
  struct Slots {
    struct Moment {
      Launch launch;
      Timeline timeline;
    };
    std::array<std::optional<Moment>, 4> moments;
    std::size_t chosen;
  };

  /// A timeline that is already under way waits until the player is ready.
  PracticeScreen(Shell& shell, const Launch& launch, Timeline timeline, Slots slots = {});

  void compose(Page& page) override;
  Keymap keymap() const override { return {Keymap::Kind::practice, &game().info()}; }
  bool press(const Press& press) override;
  void release(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void resume() override;
  void advance(Micros elapsed) override;

 protected:
  std::vector<Item> pause_items() override;

 private:
  bool press_for_time(const Press& press);
  bool press_for_slots(const Press& press);
  bool press_for_the_guide(const Press& press);
  void compose_the_guide(Page& page);
  /// Holds the game as soon as the player leaves the route, is caught or clears the board.
  void hold_at_an_ending();
  bool offers_to_go_back() const;
  void go_to_tick(std::int64_t tick);
  void load(const Slots::Moment& moment);
  void step_forward();
  void change_level(int by);

  StudyPanel study_;
  SpeedControl speed_{200};
  std::optional<PatternGuide> guide_;
  Slots slots_;
  std::optional<std::pair<std::int64_t, std::string>> last_catch_;  ///< Its tick, and what the ghost was doing.
  bool whole_route_ = false;
  bool held_ = false;
  bool rewinding_ = false;
  Micros rewound_{};
};

}  // namespace wakka
