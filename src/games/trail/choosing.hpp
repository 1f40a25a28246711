#pragma once

// How a ghost picks its way at the centre of a cell.

#include <optional>

#include "games/trail/state.hpp"

namespace wakka::trail {

/// Marks the cell that the player has just entered.
void leave_scent(History& history, const Maze& maze, Tile cell);

/// Towards the player on either axis, or away when fleeing. Nothing if neither way is open.
std::optional<Direction> choose_greedily(State& state, const Maze& maze, const Ghost& ghost);

/// To the neighbour with the highest number. Nothing if none has one.
std::optional<Direction> follow_scent(const History& history, const Maze& maze, Tile cell, Directions ways);

/// To the neighbour that this ghost has visited least.
Direction explore(const History& history, const Maze& maze, Tile cell, Directions ways, std::size_t ghost,
                  Random& random);

/// A ghost thinks only where there is both a horizontal and a vertical exit.
constexpr bool is_turning(Directions exits) {
  return !(exits & horizontal_directions).empty() && !(exits & vertical_directions).empty();
}

/// The way on for a roaming ghost, by the mix of methods that the level calls for. Nothing if it is walled in.
std::optional<Direction> choose_way(State& state, const Maze& maze, std::size_t number);

}  // namespace wakka::trail
