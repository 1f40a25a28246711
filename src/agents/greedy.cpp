#include "agents/greedy.hpp"

#include <algorithm>

#include "core/fields.hpp"

namespace wakka {
namespace {

constexpr int far_enough = 14;  // Ghosts further off than this are ignored.
constexpr int safety_margin = 1;
constexpr int worth_a_chase = 7;

bool is_prize(const Cast& cast, Tile tile, int steps) {
  return steps <= worth_a_chase && std::ranges::any_of(cast.all(), [tile](const Figure& figure) {
           return figure.tile == tile &&
                  (figure.role == Role::fruit || (figure.edible && figure.look == Look::frightened));
         });
}

}  // namespace

Input Forager::choose(const Maze& maze, const FoodSet& food, const Cast& cast) {
  const Figure& player = cast.player();
  if (!maze.contains(player.tile) || maze.exits(player.tile).empty()) return push(player.heading);
  // Turning back short of a cell's centre would leave its food uneaten.
  const bool about_to_eat = food.at(maze, player.tile) != Food::none && player.spot != centre_of(player.tile);
  // Thinking again is useless until someone has moved to another cell.
  Hasher situation;
  for (const Figure& figure : cast.all()) situation(figure.tile, figure.look);

  if (situation_ != situation.hash()) {
    situation_ = situation.hash();
    flood_danger(maze, cast);
    decision_ = push(best_way(maze, food, cast));
  }
  return about_to_eat && decision_ == push(opposite(player.heading)) && danger_[player.tile] > 3 ? push(player.heading)
                                                                                                 : decision_;
}

void Forager::flood_danger(const Maze& maze, const Cast& cast) {
  danger_.reset(maze.width(), maze.height(), 0xFFFF);
  queue_.clear();
  for (const Figure& ghost : cast.ghosts()) {
    if (!ghost.dangerous() || (ghost.indoors && ghost.tile != cast.player().tile)) continue;
    const Tile tile{std::clamp<int>(ghost.tile.x, 0, maze.width() - 1),
                    std::clamp<int>(ghost.tile.y, 0, maze.height() - 1)};
    queue_.push_back({tile, 0, ghost.heading});
    danger_[tile] = 0;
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

Direction Forager::best_way(const Maze& maze, const FoodSet& food, const Cast& cast) {
  const Figure& player = cast.player();
  seen_.reset(maze.width(), maze.height(), 0);
  seen_[player.tile] = 1;
  queue_.assign(1, {player.tile, 0, player.heading});
  std::optional<Direction> to_food;
  const Direction side = random_.percent(50) ? clockwise(player.heading) : opposite(clockwise(player.heading));
  const bool turns_first = random_.percent(25);

  std::array<int, 4> room{};  // How far he can safely go after each first step.
  for (std::size_t done = 0; done < queue_.size() && !(to_food && queue_[done].steps > far_enough); ++done) {
    const Reach from = queue_[done];
    for (const Direction way : {turns_first ? side : player.heading, turns_first ? player.heading : side,
                                opposite(side), opposite(player.heading)}) {
      const Reach next{maze.neighbour(from.tile, way), from.steps + 1, from.steps == 0 ? way : from.first};
      if (!maze.exits(from.tile).has(way) || seen_[next.tile] != 0 || danger_[next.tile] <= next.steps + safety_margin)
        continue;
      seen_[next.tile] = 1;
      queue_.push_back(next);
      room[index_of(next.first)] = next.steps;
      if (is_prize(cast, next.tile, next.steps)) return next.first;
      if (!to_food && food.at(maze, next.tile) != Food::none) to_food = next.first;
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
