#pragma once

#include "games/game.hpp"

namespace wakka::net {

/// The server settles a tick this long after it is due. That is for a client's frame, and for the last of its jitter.
inline constexpr std::chrono::milliseconds settling_time{30};

/// A game with the time, by the server's clock, at which its next tick is due. Everyone works that out alike.
class TimedGame {
 public:
  struct Step {
    Events events;
    /// It did what must never be shown and then taken back: a catch, or the end of a round, a level or the game.
    bool is_decisive = false;
  };

  /// Versus counts down by its own rules, and a race does so here.
  TimedGame(Game game, Micros start);

  const Game& game() const { return game_; }
  /// When the last tick was due.
  Micros since() const { return since_; }
  Micros due() const { return due_; }
  bool has_a_tick_by(Micros time) const { return due_ <= time && !game_.status().over; }
  Step step(Inputs inputs);

  /// How long the last tick has been on show at that time.
  Micros shown_for(Micros time) const { return std::clamp(time - since_, Micros{}, game_.duration()); }
  /// Whether it stands still then, so that its player can get ready.
  bool is_waiting(Micros time) const { return waits_ && time >= since_ + game_.duration(); }
  /// Of the game and of all its sticks so far.
  std::uint32_t fingerprint() const;

 private:
  Game game_;
  Micros since_;
  Micros due_;
  bool waits_;
  std::uint64_t hash_of_sticks_ = 0;
};

/// The seat that a player of a match has now.
inline std::size_t seat_of(const Game& game, std::size_t player) {
  return game.versus() != nullptr ? game.contest()->seats[player] : player_seat;
}

}  // namespace wakka::net
