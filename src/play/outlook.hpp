#pragma once

#include <optional>
#include <vector>

#include "games/game.hpp"

namespace wakka {

/// That in which ways are said and offered.
inline constexpr std::array reading_order{Direction::left, Direction::up, Direction::down, Direction::right};

/// What lies along one of the ways out of the player's cell. Steps are cells, by the shortest path that begins so.
struct Outlook {
  struct Ghost {
    std::size_t number;
    int steps;
    bool is_edible;
    bool is_coming;
  };

  Direction way;
  // As far as the next junction.
  int dots = 0;
  int energizers = 0;
  std::optional<int> steps_to_food;
  std::optional<int> steps_to_fruit;
  std::optional<int> steps_to_goal;
  std::vector<Ghost> ghosts;  ///< Those to which this is about the shortest way, the nearest first.
};

/// For each open way. `goal` is a cell that the player wants to reach.
std::vector<Outlook> look_around(const Game& game, std::optional<Tile> goal = {});

}  // namespace wakka
