#pragma once

// The options that every game has. Each changes a game's tables or its start, and none changes how its rules read.

#include <algorithm>

#include "core/message.hpp"
#include "games/shared/setup.hpp"

namespace wakka {

inline constexpr std::array<std::string_view, 2> start_names{"usual", "random"};

inline constexpr Option ghosts_option{
    .key = "ghosts", .help = msgid("the most ghosts that there are"), .default_value = max_ghosts, .high = max_ghosts};
inline constexpr Option ghost_speed_option{.key = "ghost_speed",
                                           .help = msgid("in percent of the usual; at 0 they stand still"),
                                           .default_value = 100,
                                           .high = 150,
                                           .percent_step = 10};
inline constexpr Option fright_option{.key = "fright",
                                      .help = msgid("how long ghosts can be eaten, in percent of the usual time"),
                                      .default_value = 100,
                                      .high = 400,
                                      .percent_step = 25};
inline constexpr Option start_option{.key = "start",
                                     .help = msgid("where you begin: the usual place, or another on each level"),
                                     .high = 1,
                                     .names = start_names};

struct HouseRules {
  HouseRules() = default;
  explicit HouseRules(const Setup& setup)
      : ghosts(static_cast<std::size_t>(setup[ghosts_option])),
        ghost_speed(setup[ghost_speed_option]),
        fright(setup[fright_option]),
        random_start(setup[start_option] != 0) {}

  /// What a state keeps for `player_start`.
  std::uint32_t start_seed(std::uint64_t seed) const;

  std::size_t ghosts = max_ghosts;
  int ghost_speed = 100;
  int fright = 100;
  bool random_start = false;
};

/// Rounded, but to nothing only if one of them is 0.
constexpr int percent_of(int value, int percent) {
  return std::max((value * percent + 50) / 100, std::min({value, percent, 1}));
}

/// The maze's own for a `start_seed` of 0. Otherwise it is on a dot, away from the ghosts, and differs on each level.
Start player_start(const Maze& maze, std::uint32_t start_seed, int level);

/// In a game whose ghosts move by whole steps, another speed leaves out some of their moves or makes some twice.
struct GhostPace {
  std::uint8_t percent_saved = 0;

  /// For the next tick.
  constexpr int moves(int speed) {
    if (speed == 100) [[likely]]
      return 1;
    const int percent = percent_saved + speed;
    percent_saved = static_cast<std::uint8_t>(percent % 100);
    return percent / 100;
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(percent_saved);
  }
};

}  // namespace wakka
