#pragma once

#include "agents/bot.hpp"
#include "app/launch.hpp"
#include "app/screens/game_screen.hpp"

namespace wakka {

/// One game from READY to game over, played by a person or a bot.
class PlayScreen : public GameScreen {
 public:
  PlayScreen(Shell& shell, const Launch& launch);

  void compose(Page& page) const override;
  bool press(const Press& press) override;
  void advance(Micros elapsed) override;

 private:
  void finish();

  std::unique_ptr<Bot> bot_;
  Micros over_for_{};
};

}  // namespace wakka
