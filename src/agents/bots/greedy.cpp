#include "agents/bots/greedy.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/fields.hpp"

namespace wakka {
namespace {

constexpr int far_enough = 14;  // Ghosts further off than this are ignored.

constexpr int worth_a_chase = 7;
constexpr int patience = 120;

bool is_prize(const Cast& cast, Tile tile, int steps) {
  return steps <= worth_a_chase && std::ranges::any_of(cast.all(), [tile](const Figure& figure) {
           return figure.tile == tile &&
                  (figure.role == Role::fruit || (figure.edible && figure.look == Look::frightened));
         });
}

}  // namespace

void GreedyPlanner::watch_speeds(const Cast& cast) {
  const auto travel = [&](std::size_t who) {
    const Spot step = cast.all()[who].spot - last_spots_[who];
    const int spots = std::abs(step.x) + std::abs(step.y);
    return spots > spots_per_cell ? 0 : spots;
  };
  if (!cast.ghosts().empty() && saw_a_ghost_ && cast.ghosts()[0].dangerous() && travel(0) > 0) {
    own_travel_ += travel(0) - own_travel_ / 512;
    ghost_travel_ += travel(1) - ghost_travel_ / 512;
  }
  saw_a_ghost_ = !cast.ghosts().empty();
  if (saw_a_ghost_) last_spots_ = {cast.player().spot, cast.ghosts()[0].spot};
}

/// Ghosts can sit on the last dots for ever. A bot that has gone long without food walks off now and then, to draw them
/// away.
void GreedyPlanner::grow_hungrier(const Maze& maze, int food_left) {
  hunger_ = food_left == food_left_ ? hunger_ + 1 : 0;
  food_left_ = food_left;
  if (hunger_ < patience || hunger_ % patience >= patience / 2) is_lured_ = false;
  if (hunger_ > 0 && hunger_ % patience == 0) {
    is_lured_ = true;
    lure_ = maze.food_tiles()[static_cast<std::size_t>(random_.below(maze.food_count()))];
  }
}

Input GreedyPlanner::choose(const Maze& maze, const FoodSet& food, const Cast& cast, int food_left) {
  const Figure& player = cast.player();
  if (!maze.contains(player.tile) || maze.exits(player.tile).empty()) return push(player.heading);

  watch_speeds(cast);
  // Thinking again is useless until someone has moved to another cell.
  Hasher situation;
  for (const Figure& figure : cast.all()) situation(figure.tile, figure.look);

  if (situation_ != situation.hash()) {
    situation_ = situation.hash();
    grow_hungrier(maze, food_left);
    flood_danger(maze, cast);
    decision_ = push(best_way(maze, food, cast));
  }
  // Turning back short of a cell's centre would leave its food uneaten, and he would dither on the spot.
  const bool arriving = directions_towards(player.spot, centre_of(player.tile)).has(player.heading);
  return arriving && decision_ == push(opposite(player.heading)) && danger_[player.tile] > 1 ? Input::none : decision_;
}

void GreedyPlanner::flood_danger(const Maze& maze, const Cast& cast) {
  danger_.reset(maze.width(), maze.height(), 0xFFFF);
  queue_.clear();
  for (const Figure& ghost : cast.ghosts()) {
    const bool starving = hunger_ > 20 * patience;  // Better to lose a life than never to finish.
    if (!ghost.dangerous() || starving || (ghost.indoors && squared_distance(ghost.tile, cast.player().tile) > 1))
      continue;
    for (const Tile near : {ghost.tile, tile_under(ghost.spot)}) {
      const Tile tile = maze.nearest_cell(near);
      if (std::exchange(danger_[tile], 0) != 0) queue_.push_back({tile, 0, ghost.heading});
    }
  }
  for (std::size_t done = 0; done < queue_.size() && queue_[done].steps < far_enough; ++done) {
    const Reach from = queue_[done];
    for (const Direction way : all_directions) {
      const Tile next = maze.neighbour(from.tile, way);
      if (!maze.ghost_exits(from.tile).has(way) || danger_[next] != 0xFFFF) continue;
      danger_[next] = static_cast<std::uint16_t>(from.steps + 1);
      queue_.push_back({next, from.steps + 1, way});
    }
  }
}

Direction GreedyPlanner::best_way(const Maze& maze, const FoodSet& food, const Cast& cast) {
  const Figure& player = cast.player();
  const Direction back = opposite(player.heading);
  const bool walking_into_a_ghost = tile_under(player.spot) != player.tile && danger_[player.tile] <= 1;
  if (walking_into_a_ghost && danger_[maze.neighbour(player.tile, back)] > danger_[player.tile]) return back;
  seen_.reset(maze.width(), maze.height(), 0);
  seen_[player.tile] = 1;
  queue_.assign(1, {player.tile, 0, player.heading});
  const int ghost_pace = std::clamp(ghost_travel_ * 110 / own_travel_, 60, 100);  // In percent of his own.
  std::optional<Direction> to_food;
  const Direction side = random_.percent(50) ? clockwise(player.heading) : opposite(clockwise(player.heading));
  const bool turns_first = random_.percent(25);

  std::array<int, 4> room{};  // How far he can safely go after each first step.
  for (std::size_t done = 0; done < queue_.size() && !(to_food && queue_[done].steps > far_enough); ++done) {
    const Reach from = queue_[done];
    for (const Direction way :
         {turns_first ? side : player.heading, turns_first ? player.heading : side, opposite(side), back}) {
      const Reach next{maze.neighbour(from.tile, way), from.steps + 1, from.steps == 0 ? way : from.first};
      if (!maze.exits(from.tile).has(way) || seen_[next.tile] != 0 ||
          danger_[next.tile] * 100 <= 50 + next.steps * ghost_pace)
        continue;
      seen_[next.tile] = 1;
      queue_.push_back(next);
      room[index_of(next.first)] = next.steps;
      if (is_prize(cast, next.tile, next.steps)) return next.first;
      if (!to_food && (is_lured_ ? next.tile == lure_ : food.at(maze, next.tile) != Food::none)) to_food = next.first;
    }
  }
  if (to_food && (danger_[player.tile] > 5 || room[index_of(*to_food)] >= std::min(std::ranges::max(room), 6)))
    return *to_food;
  return std::ranges::max(all_directions, {}, [&](Direction way) {
    return maze.exits(player.tile).has(way) ? std::pair(room[index_of(way)], +danger_[maze.neighbour(player.tile, way)])
                                            : std::pair(-1, 0);
  });
}

}  // namespace wakka
