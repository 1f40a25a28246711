#pragma once

#include <vector>

#include "games/game.hpp"

namespace wakka {

/// A game with its whole history, in which one can move to any tick. It keeps a copy of the game every so often
/// and plays on from the nearest.
class Timeline {
 public:
  /// `start` must be at tick 0. The timeline begins there, with `inputs` as its future.
  explicit Timeline(const Game& start, std::vector<Inputs> inputs = {});
  Timeline(const Game& start, const std::vector<Input>& player) : Timeline(start, as_inputs(player)) {}

  const Game& game() const { return game_; }
  const std::vector<Inputs>& inputs() const { return inputs_; }
  std::int64_t length() const { return std::ssize(inputs_); }
  bool at_end() const { return game_.tick() == length(); }

  /// Plays one tick. If the input is not the one on record, the rest of the record is dropped.
  Events play(Inputs input);
  /// Plays the next tick on record, of which there must be one.
  Events replay() { return play(upcoming()); }
  Inputs upcoming() const { return inputs_[static_cast<std::size_t>(game_.tick())]; }

  /// Ticks beyond either end go to that end.
  void seek(std::int64_t tick);
  void forget_future();

 private:
  Game game_;
  std::vector<Inputs> inputs_;
  std::vector<Game> keyframes_;
  std::int64_t spacing_ = 256;
};

}  // namespace wakka
