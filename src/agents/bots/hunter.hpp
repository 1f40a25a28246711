#pragma once

#include <vector>

#include "agents/bots/ghost_bot.hpp"

namespace wakka {

/// Hunts as a team. The runner's room is the cells that he can reach before any ghost, and each ghost takes the way that
/// leaves him the least of it. A second ghost on his tail takes no room from him, so it goes round to meet him instead.
class Hunter final : public GhostBot {
 public:
  void choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) override;

 private:
  using Steps = Grid<std::uint16_t>;

  /// One way that a ghost might take, and how soon that gets it to each cell.
  struct Approach {
    Direction way = Direction::left;
    Steps steps;
  };
  struct Plan {
    std::optional<GhostChoice> choice;
    bool flees = false;
    std::array<Approach, 4> approaches;
    std::size_t count = 0;
    std::size_t chosen = 0;
  };

  void think(const Game& game, std::bitset<max_ghosts> ghosts);
  void list_approaches(const Game& game, Plan& plan);
  /// Leaves the cells that it has reached in `queue_`.
  void flood(const Maze& maze, Steps& steps, int limit, bool through_tunnels);
  int cost_of(std::size_t ghost, const Approach& approach, std::bitset<max_ghosts> team) const;

  std::array<Plan, max_ghosts> plans_;
  Steps runner_steps_;
  std::vector<Tile> near_runner_;  ///< His own cell first.
  std::vector<Tile> queue_;
  std::uint64_t situation_ = 0;
};

}  // namespace wakka
