#include "agents/search/shared/tour.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "agents/search/shared/food_evaluator.hpp"
#include "maze/distances.hpp"

namespace wakka {

DistanceTable::DistanceTable(const Maze& maze) : places_(maze.width(), maze.height()) {
  std::vector<Tile> open{Tile{-1, -1}};  // Place 0 stands for all walls, and is far from everything.
  maze.for_each_tile([&](Tile tile) {
    if (maze.solid(tile)) return;
    places_[tile] = static_cast<int>(open.size());
    open.push_back(tile);
  });
  count_ = open.size();
  for (const Tile from : open) {
    const Distances flood(maze, from, Walker::ghost);
    for (const Tile to : open)
      steps_.push_back(static_cast<std::uint8_t>(std::min(maze.contains(to) ? flood[to] : 60, 255)));
  }
  std::fill_n(steps_.begin(), count_, 60);
}

TourEstimator::TourEstimator(const Maze& maze, const DistanceTable& distances)
    : maze_(&maze), distances_(&distances), cache_(1U << 17U) {
  for (const Tile tile : maze.food_tiles()) {
    food_places_.push_back(distances.place_of(tile));
    auto& beside = neighbours_.emplace_back();
    for (const Direction way : all_directions)
      beside[index_of(way)] = maze.exits(tile).has(way) ? maze.food_number(maze.neighbour(tile, way)) : Maze::no_food;
  }
}

int TourEstimator::steps_left(const FoodSet& food, Tile player, std::optional<Tile> waypoint) {
  const std::uint64_t key = bucket_of(food, player) + (waypoint ? 1 : 0);
  CacheEntry& slot = cache_[key % cache_.size()];
  if (slot.key != key) slot = {key, estimate(food, player, waypoint)};
  return slot.steps;
}

int TourEstimator::root_of(int group) {
  while (groups_[static_cast<std::size_t>(group)] != group) {
    int& parent = groups_[static_cast<std::size_t>(group)];
    group = parent = groups_[static_cast<std::size_t>(parent)];
  }
  return group;
}

/// Returns the number of steps between neighbouring pieces of food.
int TourEstimator::find_runs(const FoodSet& food) {
  int half_steps = 0;
  food.for_each([&](std::size_t number) {
    const End here{food_places_[number], static_cast<int>(number)};
    int degree = 0;
    for (const std::uint16_t beside : neighbours_[number]) {
      if (beside == Maze::no_food || !food.has(beside)) continue;
      ++degree;
      if (beside < number) groups_[static_cast<std::size_t>(root_of(here.group))] = root_of(beside);
    }
    half_steps += degree;
    if (degree % 2 == 1) ends_.push_back(here);
    if (degree != 2 || number % 4 == 0) anchors_.push_back(here);
  });
  return half_steps / 2;
}

/// Gives each end its nearest free partner, and then swaps partners for as long as that helps.
int TourEstimator::pair_loose_ends() {
  const std::size_t count = ends_.size();
  pairs_.clear();
  for (std::uint32_t left = 0; left < count; ++left) pairs_.push_back(left);
  for (std::size_t done = 0; done < count; done += 2) {
    std::size_t nearest = done + 1;
    for (std::size_t other = done + 2; other + 1 < count; ++other)
      nearest = gap(pairs_[done], pairs_[other]) < gap(pairs_[done], pairs_[nearest]) ? other : nearest;
    std::swap(pairs_[done + 1], pairs_[nearest]);
  }
  for (bool improved = true; std::exchange(improved, false);) {
    for (std::size_t a = 0; a < count; a += 2) {
      for (std::size_t b = a + 2; b < count; b += 2) {
        const int now = gap(pairs_[a], pairs_[a + 1]) + gap(pairs_[b], pairs_[b + 1]);
        const int crossed = gap(pairs_[a], pairs_[b]) + gap(pairs_[a + 1], pairs_[b + 1]);
        const int twisted = gap(pairs_[a], pairs_[b + 1]) + gap(pairs_[a + 1], pairs_[b]);
        if (std::min(crossed, twisted) >= now) continue;
        std::swap(pairs_[a + 1], pairs_[crossed <= twisted ? b : b + 1]);
        improved = true;
      }
    }
  }
  int steps = 0;
  for (std::size_t at = 0; at < count; at += 2) {
    steps += gap(pairs_[at], pairs_[at + 1]);
    groups_[static_cast<std::size_t>(root_of(ends_[pairs_[at]].group))] = root_of(ends_[pairs_[at + 1]].group);
  }
  return steps;
}

/// Grows the player's group by the nearest other one, again and again. Each is a walk there and back.
int TourEstimator::join_the_rest() {
  int steps = 0;
  for (End& anchor : anchors_) anchor.group = root_of(anchor.group);
  const int own = anchors_.back().group;
  auto joined =
      std::partition(anchors_.begin(), anchors_.end(), [own](const End& anchor) { return anchor.group == own; });
  while (joined != anchors_.end()) {
    std::pair nearest{999, 0};
    for (auto outside = joined; outside != anchors_.end(); ++outside) {
      for (auto inside = anchors_.begin(); inside != joined; ++inside)
        nearest = std::min(nearest, {distances_->between(inside->place, outside->place), outside->group});
    }
    steps += nearest.first * 3 / 2;  // Less than twice, as another walk often passes by.
    joined = std::partition(joined, anchors_.end(), [&](const End& anchor) { return anchor.group == nearest.second; });
  }
  return steps;
}

int TourEstimator::estimate(const FoodSet& food, Tile player, std::optional<Tile> waypoint) {
  const int spare_group = maze_->food_count();
  groups_.resize(static_cast<std::size_t>(spare_group) + 3);
  std::iota(groups_.begin(), groups_.end(), 0);
  anchors_.clear();
  const End start{distances_->place_of(player), spare_group};
  ends_.assign(1, start);
  const int runs = find_runs(food);
  ends_.push_back({-1, spare_group + 1});  // The walk may end anywhere.
  if (waypoint) anchors_.push_back({distances_->place_of(*waypoint), spare_group + 2});
  anchors_.push_back(start);
  const int walks = pair_loose_ends();
  return runs + walks + join_the_rest();
}

}  // namespace wakka
