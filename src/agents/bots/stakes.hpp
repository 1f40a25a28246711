#pragma once

// What there is to win. The look-ahead sees the points that it scores; these tell it of those beyond its reach.

#include <array>

#include "games/game.hpp"

namespace wakka {

struct Stakes {
  int dot_points = 10;
  int fruit_points = 0;
  /// For the first ghost of an energizer, the second and so on.
  std::array<int, max_ghosts> ghost_points{200, 400, 800, 1600};
  std::size_t ghosts_eaten = 0;  ///< Since the last energizer.
  int fright_ticks_left = 0;
  int fright_ticks = 0;  ///< How long an energizer lasts on this level.
};

/// For a game with no function of its own below. The bot then takes only the ghosts and fruit that it comes across.
template <class Rules>
Stakes stakes_of(const Match<Rules>& /*match*/) {
  return {};
}

inline Stakes stakes_of(const Match<arcade::Rules>& match) {
  const arcade::Level& level = match.rules->level(match.state);
  return {.fruit_points = level.fruit_points,
          .ghosts_eaten = match.state.fright.ghosts_eaten,
          .fright_ticks_left = match.state.fright.half_steps_left / 2,
          .fright_ticks = level.fright_half_steps / 2};
}

inline Stakes stakes_of(const Match<trail::Rules>& match) {
  const Round& round = match.state.round;
  return {.ghosts_eaten = round.ghosts_eaten,
          .fright_ticks_left = round.fright_ticks,
          .fright_ticks = trail::bonus_ticks(round.level)};
}

inline Stakes stakes_of(const Match<pocket::Rules>& match) {
  const Round& round = match.state.round;
  return {.fruit_points = pocket::fruit_points,
          .ghosts_eaten = round.ghosts_eaten,
          .fright_ticks_left = round.fright_ticks,
          .fright_ticks = pocket::blue_ticks(round.level)};
}

inline Stakes stakes_of(const Match<chomper::Rules>& match) {
  constexpr int bonus = chomper::bonus_points;
  return {.dot_points = 1,
          .fruit_points = bonus,
          .ghost_points = {bonus, bonus, bonus, bonus},
          .fright_ticks_left = static_cast<int>(std::max<std::int64_t>(chomper::fright_passes - match.state.count, 0)),
          .fright_ticks = chomper::fright_passes};
}

}  // namespace wakka
