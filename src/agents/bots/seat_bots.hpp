#pragma once

#include "agents/bots/versus_bot.hpp"

namespace wakka {

/// Which bots take the seats that people do not.
struct Lineup {
  std::optional<BotOptions> player;  ///< Outside versus.
  std::string ghosts;                ///< `GhostTeam::bots`, for the seated ghosts that no player has.
  /// Those of a versus match's bots, in order. The last is for all the rest.
  std::vector<const Strength*> strengths{&usual_strength};
};

/// All the bots of one game.
class SeatBots {
 public:
  SeatBots(const Game& game, const Lineup& lineup);

  /// Adds the bots' sticks for the next tick to those of people.
  Inputs choose(const Game& game, Inputs inputs = {});
  /// Plays until the game is over or has reached `last_tick`. Adds the inputs to `record` if there is one.
  void play(Game& game, std::int64_t last_tick, std::vector<Inputs>* record);

 private:
  std::unique_ptr<Bot> player_;
  std::unique_ptr<GhostBot> ghosts_;
  std::bitset<max_ghosts> spare_ghosts_;
  std::vector<VersusBot> rivals_;
};

}  // namespace wakka
