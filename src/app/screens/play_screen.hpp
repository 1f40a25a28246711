#pragma once

#include "agents/bots/bot.hpp"
#include "app/screens/game_screen.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {

/// One game from READY to game over, played by a person, a bot or a pattern.
class PlayScreen : public GameScreen {
 public:
  PlayScreen(Shell& shell, const Launch& launch);

  void compose(Page& page) override;
  bool press(const Press& press) override;
  void point(Pointing how, const Target& target) override;
  void advance(Micros elapsed) override;
  void leave() override;

 protected:
  void quit_game() override;

 private:
  /// Enters a person's score, once, if it makes the top ten. Initials can follow.
  std::optional<Score> keep_score();

  std::unique_ptr<Bot> bot_;
  std::optional<PatternPlayer> pattern_player_;
  std::string table_;
  std::int64_t high_score_ = 0;
  int slowest_percent_ = 100;
  bool scored_ = false;
  std::optional<Score> score_;
  Micros over_for_{};
};

}  // namespace wakka
