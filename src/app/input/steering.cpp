#include "app/input/steering.hpp"

#include <utility>

namespace wakka {

void Steering::press(const Key& key, Direction way) {
  if (key.repeat) return;
  stop();
  std::erase_if(held_, [&](const auto& held) { return held.first == key.name; });
  unseen_ = way;
  rolling_ = true;
  if (key.latches) {
    latched_ = way;
  } else {
    held_.emplace_back(key.name, way);
  }
}

void Steering::release(const Key& key) {
  // Only the newest key counts as tapped, not an older one that is let go after it.
  if (!held_.empty() && held_.back().first == key.name && !tapped_) {
    tapped_ = held_.back().second;
    tap_left_ = tap_memory;
  }
  std::erase_if(held_, [&](const auto& held) { return held.first == key.name; });
}

void Steering::go_to(const Game& game, Tile goal) {
  const MazePtr& maze = game.maze();
  if (!maze->contains(goal) || !maze->reachable(goal)) return;
  stop();
  route_ = Route{maze, goal, Distances(*maze, goal, Walker::player)};
}

void Steering::stop() {
  unseen_ = latched_ = tapped_ = std::nullopt;
  rolling_ = false;
  route_.reset();
}

std::optional<Direction> Steering::follow_route(const Game& game) {
  const Figure player = game.cast().player();
  if (!route_ || route_->maze != game.maze() || player.tile == route_->goal) {
    route_.reset();
    return std::nullopt;
  }
  if (!route_->maze->contains(player.tile)) return player.heading;
  return route_->flood.downhill(*route_->maze, player.tile, player.heading);
}

Input Steering::next(const Game& game, bool buffering) {
  const Momentum momentum = game.info().momentum;
  const std::optional<Direction> fresh = std::exchange(unseen_, std::nullopt);
  if (!buffering || momentum == Momentum::stands_still || tap_left_ <= Micros{}) tapped_.reset();
  tap_left_ -= game.duration();

  if (fresh) return push(fresh);
  if (route_) return push(follow_route(game));
  if (tapped_) return push(tapped_);
  if (latched_) return push(latched_);
  if (!held_.empty()) return push(held_.back().second);
  return rolling_ && momentum == Momentum::needs_a_push ? push(game.cast().player().heading) : Input::none;
}

void Steering::mark_route(const Game& game, Scene& scene) const {
  const Figure player = game.cast().player();
  if (!route_ || route_->maze != game.maze() || !game.status().playing) return;
  if (route_->maze->contains(player.tile))
    scene.mark_path(route_->flood.path(*route_->maze, player.tile, player.heading), Ink::good);
  scene.mark_cell(Mark::Shape::shade, Ink::good, route_->goal);
  scene.goal = route_->goal;
}

}  // namespace wakka
