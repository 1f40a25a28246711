#pragma once

#include <bitset>
#include <optional>

#include "games/game.hpp"
#include "play/steering.hpp"

namespace wakka {

/// An aid that holds the game wherever the player has a choice, and when a ghost comes near, until a way is pressed. In
/// between it follows the corridor. It only delays and produces sticks, so a replay knows nothing of it.
class JunctionWaits {
 public:
  explicit JunctionWaits(int waits = 0) : waits_(waits) {}

  /// The stick for the tick that `game` is about to play, or nothing while the game must wait.
  std::optional<Input> steer(const Game& game, Steering& steering);
  /// Makes the next tick of play wait, wherever the player is.
  void ask_again() { *this = JunctionWaits(waits_); }

  /// Those to choose from. There are none unless the game waits.
  Directions ways() const { return ways_; }
  /// The one by which the player came.
  std::optional<Direction> way_back() const { return way_back_; }
  /// How many there have been.
  int waits() const { return waits_; }

 private:
  void enter(const Game& game, Tile cell);
  bool has_a_ghost_come_near(const Game& game);

  int waits_;
  std::int64_t next_tick_ = -1;
  Tile cell_;
  int ticks_in_cell_ = 0;
  std::optional<Direction> way_;
  std::optional<Direction> way_back_;
  bool has_a_choice_ = false;  ///< In this cell.
  bool is_in_danger_ = false;
  std::bitset<max_ghosts> near_;
  Directions ways_;
};

}  // namespace wakka
