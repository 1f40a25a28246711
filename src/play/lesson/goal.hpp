#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "core/point.hpp"
#include "core/time.hpp"
#include "games/game.hpp"

namespace wakka {

/// What a goal counts.
enum class Quantity : std::uint8_t {
  dots,
  points,
  ghosts,
  fruit,
  flags,  ///< Those reached, in their order.
  turns,  ///< Those made before the centre of a tile.
  tiles,  ///< Those of the demonstration's route, until the player leaves it.
  kept,   ///< The seconds until the lesson's ghost is out of the house.
  stuck,  ///< The seconds that ghosts spend in the house, added up.
  nothing,
};
/// As lessons name them.
inline constexpr std::array<std::string_view, 9> quantity_names{"dots",  "points", "ghosts", "fruit", "flags",
                                                                "turns", "tiles",  "kept",   "stuck"};

/// To collect as much of something as one can in a time, or to race to an amount of it.
struct LessonGoal {
  std::string words;
  Quantity quantity = Quantity::nothing;
  int race_to = 0;  ///< 0 unless it is a race.
  Micros limit{};
  /// For one, two and three stars: amounts, or in a race tenths of a second.
  std::array<int, most_stars> marks{};
  std::vector<Tile> flags;
  std::size_t ghost = 0;
  /// If there is one, the goal is to follow the exercise's way, and this judges the game at its end.
  std::function<bool(const Game&)> is_in_time;

  /// Only a lesson's has any.
  bool has_stars() const { return quantity != Quantity::nothing; }
  /// "12 dots".
  std::string amount_text(int amount) const;
  /// "One star for 20 dots, two for 35, three for 50."
  std::string marks_text() const;
  /// What that many stars take: "35 dots", "7.5 s".
  std::string mark_text(int stars) const;
};

}  // namespace wakka
