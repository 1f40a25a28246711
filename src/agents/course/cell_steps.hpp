#pragma once

// A game as a walk from cell to cell, which is how search is taught. The ticks in between are the game's own.

#include "agents/bots/ghost_bot.hpp"
#include "replay/recording/logged_game.hpp"

namespace wakka {

/// The cell at which the figure in a seat chooses its way next.
Tile cell_of_seat(const Game& game, std::size_t seat);
/// The ways that it can take there. None for a ghost that is in the house or on its way there, or in a game that is
/// over.
Directions ways_of_seat(const Game& game, std::size_t seat);

/// For each direction, the cell that a step leads to.
using Neighbours = std::array<std::optional<Tile>, all_directions.size()>;
/// Every cell that the player can reach, in reading order.
std::vector<std::pair<Tile, Neighbours>> player_cells(const Game& game);

/// Takes the player to the middle of the next cell, and through any pause. A lost life or a cleared board ends it
/// early. Without an open way he does for about as long what he does with the stick at rest. The ghosts' sticks are
/// held.
Events step_to_cell(LoggedGame& game, Inputs inputs);
/// The same, but `team` steers the seated ghosts on each tick.
Events step_to_cell_against(LoggedGame& game, Input stick, GhostBot& team);
/// As `step_to_cell`, and on round the corners to the next junction or dead end.
Events step_to_decision(LoggedGame& game, Inputs inputs);

}  // namespace wakka
