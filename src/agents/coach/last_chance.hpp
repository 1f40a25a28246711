#pragma once

#include "games/game.hpp"

namespace wakka {

/// A way out of a death, to be played in place of the player's own inputs.
struct Escape {
  std::int64_t from = 0;  ///< The tick of the first of them.
  std::vector<Input> inputs;

  /// The places in `inputs` at which the stick is moved, the first included.
  std::vector<std::size_t> press_places() const;
  int presses() const { return static_cast<int>(press_places().size()); }
};

/// Finds the latest tick before a death from which there was a way out that a person could take. It works a little at
/// a time, so that a screen can go on drawing, and it counts ticks and not seconds, so its answer is always the same.
class LastChanceSearch {
 public:
  /// `own` are the inputs from `earliest` on, the last being that of the catch.
  LastChanceSearch(Game earliest, std::vector<Input> own);

  /// Tries one more tick, and returns the ticks that it played for that.
  std::int64_t work();
  bool is_done() const { return next_ <= found_ || ticks_played_ > most_ticks; }
  /// The latest so far.
  const std::optional<Escape>& escape() const { return escape_; }

 private:
  static constexpr std::int64_t most_ticks = 1'200'000;

  Game earliest_;
  std::vector<Input> own_;
  // These count from `earliest_`.
  int next_;
  int found_ = -1;
  int failed_;  ///< The earliest tick that had no way, before one was found.
  std::int64_t ticks_played_ = 0;
  std::optional<Escape> escape_;
};

}  // namespace wakka
