#pragma once

#include "agents/bots/seat_bots.hpp"
#include "net/match/timed_game.hpp"
#include "net/protocol/messages.hpp"

namespace wakka::net {

/// A room's options, read and checked. The server and its clients make the same match of them.
class MatchPlan {
 public:
  /// Throws an `Error` if they cannot be played.
  explicit MatchPlan(MatchOptions options);

  const MatchOptions& options() const { return options_; }
  const Setup& setup() const { return setup_; }
  /// Who would play if a match began now: people in the order in which they came, and then bots.
  std::vector<Place> places_for(const Roster& roster) const;

  /// As each of the match's boards begins. Throws an `Error` if `start` does not go with these options.
  TimedGame first_game(const MatchStart& start) const;
  std::size_t boards(const MatchStart& start) const { return options_.is_race ? start.places.size() : 1; }
  /// No tick is played that is due after this.
  Micros end_of(const MatchStart& start) const;
  /// The bots, but for a race's runners.
  Lineup lineup() const;

 private:
  MatchOptions options_;
  Setup setup_;
  std::size_t capacity_ = max_players;  ///< The most who can play.
};

/// `options` for that set-up. Mazes that every Wakka has by itself are left out.
MatchOptions with_setup(MatchOptions options, const Setup& setup);

/// Each person's own, and then the bots'.
std::vector<std::string> names_of(std::span<const Place> places);

}  // namespace wakka::net
