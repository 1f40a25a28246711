#pragma once

#include "app/play/launch.hpp"
#include "app/play/session.hpp"

namespace wakka {

/// A game's front door: its title show, and after a while a demonstration.
class TitleScreen : public Screen {
 public:
  TitleScreen(Shell& shell, Launch launch)
      : Screen(shell), launch_(std::move(launch)), info_(game_named(launch_.setup.game)) {}

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void resume() override;

 private:
  void start();
  /// Handles a key that answers the game's opening question, such as its skill level.
  bool answer(const Press& press, const Option& question);

  Launch launch_;
  const GameInfo& info_;
  Micros shown_for_{};
  std::int64_t high_score_ = 0;
  int demos_shown_ = 0;
  std::optional<Session> demo_;
  std::unique_ptr<Bot> demo_bot_;
};

}  // namespace wakka
