#pragma once

// A stick in a ghost's seat. The machine has no such thing, and a frame knows nothing of it.

#include "games/arcade/rules/board.hpp"
#include "games/shared/ghost_choice.hpp"

namespace wakka::arcade {

/// A no-up zone is part of how ghosts choose, so it does not bind a stick.
inline std::optional<GhostChoice> choice_ahead(const Ghost& ghost, const Board& board) {
  const Tile cell = ghost.ahead - board.origin;
  if (!ghost.on_the_maze() || !board.maze->contains(cell) || board[ghost.ahead].tunnel_mouth) return std::nullopt;
  const Directions ways = board[ghost.ahead].exits.without(opposite(ghost.heading));
  return ways.empty() ? std::nullopt : std::optional(GhostChoice{cell, ghost.heading, ways});
}

/// A ghost plans its turn a tile early. A push changes that plan, until the moment at which it is carried out.
/// Returns whether it did.
inline bool change_plan(Ghost& ghost, const Board& board, Direction pushed) {
  const std::optional<GhostChoice> choice = choice_ahead(ghost, board);
  const Direction way = choice ? choice->way_for(pushed, ghost.next_heading) : ghost.next_heading;
  if (way == ghost.next_heading) return false;
  ghost.plan(way);
  return true;
}

}  // namespace wakka::arcade
