#pragma once

// A contest is a game between several players. It is laid over the rules of any game, which know nothing of it:
// turns.hpp gives two players a board each, and versus.hpp sets up to five on one.
// Replays depend on their rules and times as they do on a game's.

#include <array>
#include <optional>

#include "core/inputs.hpp"
#include "games/shared/contract.hpp"

namespace wakka {

inline constexpr std::size_t max_players = seat_count;

/// How a contest stands. A round is one player's stay in the player's seat.
struct Contest {
  /// The board stands still while a round is starting or ending.
  enum class Phase : std::uint8_t { starting, play, ending, over };
  enum class Ending : std::uint8_t { none, caught, cleared, time_up };

  std::array<std::int64_t, max_players> scores{};
  std::array<std::uint8_t, max_players> seats{};  ///< Each player's, in versus.
  std::uint8_t players = 2;
  std::uint8_t runner = 0;  ///< The player whose round it is.
  std::uint8_t next_runner = 0;
  Phase phase = Phase::play;
  Ending ending = Ending::none;
  bool bounty_paid = false;  ///< The next runner has caught this one.
  bool stood_still = false;  ///< In the last tick.
  std::int32_t round = 0;
  std::int32_t round_ticks = 0;  ///< Those of play.
  std::int32_t still_ticks = 0;  ///< What is left of starting or ending.

  std::span<const std::int64_t> all_scores() const { return std::span(scores).first(players); }
  /// The player who has more points than any other, if one has.
  std::optional<std::size_t> leader() const;

  void stand_still(Phase kind, int ticks) {
    phase = kind;
    still_ticks = ticks;
  }
  /// Hands the player's seat to the next runner.
  void begin_round(int starting_ticks);

  template <class Visit>
  void fields(Visit& visit) {
    visit(scores, seats, players, runner, next_runner, phase, ending, bounty_paid, stood_still, round, round_ticks,
          still_ticks);
  }
};

/// "1UP" when taking turns. In versus their own name, or else "P1", "BOT" or "BOT3".
std::string player_name(const Setup& setup, std::size_t player);

}  // namespace wakka
