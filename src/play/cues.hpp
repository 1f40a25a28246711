#pragma once

#include <array>
#include <optional>

#include "audio/mixer.hpp"
#include "games/game.hpp"
#include "maze/distances.hpp"

namespace wakka {

/// Sounds that say where things are. Each comes from its side, and is higher for what lies above the player.
class Cues {
 public:
  /// Call while the game runs. A ghost pulses faster and louder as it nears, and an opening clicks just before it
  /// comes.
  void advance(const Game& game, Micros elapsed, Mixer& mixer);

 private:
  std::optional<Tile> cell_;
  MazePtr maze_;
  Distances from_player_;
  std::array<Micros, max_ghosts> since_pulse_{};
};

}  // namespace wakka
