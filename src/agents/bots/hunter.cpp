#include "agents/bots/hunter.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wakka {
namespace {

constexpr int out_of_reach = std::numeric_limits<int>::max();
constexpr std::size_t claimed_steps = 5;
constexpr int cost_of_a_claim = 10;  // In steps.

}  // namespace

void Hunter::choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) {
  const std::optional<std::uint64_t> situation = situation_of(game, ghosts);
  if (!situation) return;
  if (std::exchange(situation_, *situation) != *situation) think(game);
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (ghosts[ghost]) inputs.set(seat_of_ghost(ghost), push(ways_[ghost]));
  }
}

void Hunter::think(const Game& game) {
  const Cast cast = game.cast();
  const Maze& maze = *game.maze();
  const Tile runner = maze.nearest_cell(cast.player().tile);
  claims_.reset(maze.width(), maze.height(), 0);
  search(game, runner, std::nullopt);

  std::array<std::pair<int, std::size_t>, max_ghosts> nearest_first;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    const std::optional<GhostChoice> choice = game.next_choice(ghost);
    const bool flees = choice && cast.ghosts()[ghost].edible;
    nearest_first[ghost] = {choice && !flees ? costs_[choice->tile] : out_of_reach, ghost};
    const auto distance = [&](Direction way) {
      return choice && choice->ways.has(way) ? costs_[maze.neighbour(choice->tile, way)] : -1;
    };
    ways_[ghost] = flees ? std::optional(std::ranges::max(all_directions, {}, distance)) : std::nullopt;
  }
  std::ranges::sort(nearest_first);
  for (const auto& [steps, ghost] : nearest_first) {
    const std::optional<GhostChoice> choice = game.next_choice(ghost);
    if (!choice || steps == out_of_reach) continue;
    const std::optional<Direction> way = ways_[ghost] = search(game, runner, choice);
    if (way) claim_path(maze, maze.neighbour(choice->tile, *way));
  }
}

std::optional<Direction> Hunter::search(const Game& game, Tile runner, const std::optional<GhostChoice>& ghost) {
  const Maze& maze = *game.maze();
  const bool uses_tunnels = game.info().ghosts_use_tunnels;
  costs_.reset(maze.width(), maze.height(), out_of_reach);
  towards_runner_.reset(maze.width(), maze.height());
  costs_[runner] = 0;
  frontier_.assign(1, {0, runner.x, runner.y});
  while (!frontier_.empty()) {
    std::ranges::pop_heap(frontier_, std::greater());
    const Tile tile{frontier_.back().x, frontier_.back().y};
    frontier_.pop_back();
    for (const Direction way : all_directions) {
      if (!maze.ghost_exits(tile).has(way) || !(uses_tunnels || maze.contains(tile.moved(way)))) continue;
      const Tile next = maze.neighbour(tile, way);
      const bool meets_the_ghost = ghost && next == ghost->tile;
      if (meets_the_ghost && ghost->ways.has(opposite(way))) return opposite(way);
      if (meets_the_ghost || costs_[next] != out_of_reach) continue;
      costs_[next] = costs_[tile] + 1 + claims_[next];
      towards_runner_[next] = opposite(way);
      frontier_.push_back({costs_[next], next.x, next.y});
      std::ranges::push_heap(frontier_, std::greater());
    }
  }
  return std::nullopt;
}

void Hunter::claim_path(const Maze& maze, Tile from) {
  path_.clear();
  for (Tile tile = from; costs_[tile] > 0; tile = maze.neighbour(tile, towards_runner_[tile])) path_.push_back(tile);
  for (const Tile tile : std::span(path_).last(std::min(path_.size(), claimed_steps))) claims_[tile] += cost_of_a_claim;
}

}  // namespace wakka
