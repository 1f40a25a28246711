#pragma once

#include <vector>

#include "agents/bots/ghost_bot.hpp"

namespace wakka {

/// Hunts as a team. The nearest ghost claims the shortest path to the runner. The last steps of a claimed path cost the
/// others far more, so each comes at him by another of his ways out. A ghost that could be eaten runs away.
class Hunter final : public GhostBot {
 public:
  void choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) override;

 private:
  struct Reached {
    int cost;
    int x, y;  ///< They break ties, so that every platform's heap agrees.
    auto operator<=>(const Reached&) const = default;
  };

  void think(const Game& game);
  /// Fills `costs_` outwards from the runner until it meets the ghost, and returns that ghost's way to him.
  std::optional<Direction> search(const Game& game, Tile runner, const std::optional<GhostChoice>& ghost);
  void claim_path(const Maze& maze, Tile from);

  std::array<std::optional<Direction>, max_ghosts> ways_;
  Grid<int> costs_;
  Grid<int> claims_;
  Grid<Direction> towards_runner_;
  std::vector<Reached> frontier_;
  std::vector<Tile> path_;
  std::uint64_t situation_ = 0;
};

}  // namespace wakka
