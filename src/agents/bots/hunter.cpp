#include "agents/bots/hunter.hpp"

#include <algorithm>

#include "core/fields.hpp"

namespace wakka {
namespace {

constexpr std::uint16_t out_of_reach = 0xFFFF;
/// In steps. Room counts for less the further it is from the runner, and for nothing beyond this.
int room_range = getenv("RR") ? atoi(getenv("RR")) : 16;
/// What each step between a ghost and the runner costs, against the room that it leaves him.
int cost_of_a_step = getenv("CS") ? atoi(getenv("CS")) : 6;

}  // namespace

void Hunter::choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) {
  const Cast cast = game.cast();
  // Thinking again is useless until someone has moved to another cell.
  Hasher situation;
  situation(cast.player().tile, ghosts.to_ulong(), game.status().level);
  bool has_a_decision = false;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    Plan& plan = plans_[ghost];
    plan.choice = game.next_choice(ghost);
    plan.flees = plan.choice && cast.ghosts()[ghost].edible;
    if (plan.choice) situation(ghost, plan.choice->tile, plan.choice->ways, plan.flees);
    has_a_decision = has_a_decision || (ghosts[ghost] && plan.choice && plan.choice->ways.size() > 1);
  }
  if (std::exchange(situation_, situation.hash()) != situation.hash() && has_a_decision) think(game, ghosts);

  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    const Plan& plan = plans_[ghost];
    if (!ghosts[ghost] || !plan.choice) continue;
    const Directions ways = plan.choice->ways;
    inputs.set(seat_of_ghost(ghost), push(ways.size() == 1 ? ways.first() : plan.approaches[plan.chosen].way));
  }
}

void Hunter::think(const Game& game, std::bitset<max_ghosts> ghosts) {
  const Maze& maze = *game.maze();
  const Tile runner = maze.nearest_cell(game.cast().player().tile);
  runner_steps_.reset(maze.width(), maze.height(), out_of_reach);
  runner_steps_[runner] = 0;
  queue_.assign(1, runner);
  flood(maze, runner_steps_, room_range, true);
  near_runner_ = queue_;
  for (Plan& plan : plans_) list_approaches(game, plan);

  // Each in turn makes the best of what the others are doing. In the first pass it knows only of those before it.
  std::bitset<max_ghosts> team;
  for (const bool is_first_pass : {true, false}) {
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      Plan& plan = plans_[ghost];
      if (plan.count == 0 || !(is_first_pass || ghosts[ghost])) continue;
      const std::span approaches = std::span(plan.approaches).first(plan.count);
      const auto cost = [&](const Approach& approach) { return cost_of(ghost, approach, team); };
      plan.chosen = static_cast<std::size_t>(std::ranges::min_element(approaches, {}, cost) - approaches.begin());
      team[ghost] = !plan.flees;
    }
  }
}

void Hunter::list_approaches(const Game& game, Plan& plan) {
  const Maze& maze = *game.maze();
  plan.count = 0;
  for (const Direction way : all_directions) {
    if (!plan.choice || !plan.choice->ways.has(way)) continue;
    Approach& approach = plan.approaches[plan.count++];
    approach.way = way;
    approach.steps.reset(maze.width(), maze.height(), out_of_reach);
    approach.steps[plan.choice->tile] = 0;
    queue_.assign(1, maze.neighbour(plan.choice->tile, way));
    approach.steps[queue_.front()] = 1;
    flood(maze, approach.steps, out_of_reach - 1, game.info().ghosts_use_tunnels);
  }
}

void Hunter::flood(const Maze& maze, Steps& steps, int limit, bool through_tunnels) {
  for (std::size_t done = 0; done < queue_.size() && steps[queue_[done]] < limit; ++done) {
    const Tile from = queue_[done];
    const Directions exits = maze.reachable(from) ? maze.exits(from) : maze.ghost_exits(from);
    for (const Direction way : all_directions) {
      if (!exits.has(way) || !(through_tunnels || maze.contains(from.moved(way)))) continue;
      const Tile next = maze.neighbour(from, way);
      if (steps[next] != out_of_reach) continue;
      steps[next] = static_cast<std::uint16_t>(steps[from] + 1);
      queue_.push_back(next);
    }
  }
}

int Hunter::cost_of(std::size_t ghost, const Approach& approach, std::bitset<max_ghosts> team) const {
  const int steps_to_runner = approach.steps[near_runner_.front()];
  if (plans_[ghost].flees) return -steps_to_runner;
  int room = 0;
  for (const Tile cell : near_runner_) {
    std::uint16_t soonest = approach.steps[cell];
    for (std::size_t other = 0; other < max_ghosts; ++other) {
      const Plan& plan = plans_[other];
      if (other != ghost && team[other]) soonest = std::min(soonest, plan.approaches[plan.chosen].steps[cell]);
    }
    if (runner_steps_[cell] < soonest) room += room_range - runner_steps_[cell];
  }
  return room + cost_of_a_step * steps_to_runner;
}

}  // namespace wakka
