#include "play/steering.hpp"

#include <utility>

namespace wakka {

void Steering::press(const Push& press) {
  const auto is_this_key = [&](const auto& held) { return held.first == press.source; };
  if (press.repeat && std::ranges::any_of(held_, is_this_key)) return;
  const Direction way = press.way;
  stop();
  std::erase_if(held_, is_this_key);
  unseen_ = way;
  rolling_ = true;
  if (press.latches) {
    latched_ = way;
  } else {
    held_.emplace_back(press.source, way);
  }
}

void Steering::release(const std::string& source) {
  // Only the newest key counts as tapped, not an older one that is let go after it.
  if (!held_.empty() && held_.back().first == source && !tapped_) {
    tapped_ = held_.back().second;
    tap_left_ = tap_memory;
  }
  std::erase_if(held_, [&](const auto& held) { return held.first == source; });
}

void Steering::go_to(const Game& game, Spot spot) {
  constexpr int reach = 2;  // In cells. A finger is wider than a corridor.
  const MazePtr& maze = game.maze();
  std::vector<Tile> near;
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) near.push_back(tile_under(spot) + Tile{across, down});
  }
  std::erase_if(near, [&](Tile tile) { return !maze->contains(tile) || !maze->reachable(tile); });
  if (near.empty()) return;
  const Tile goal = std::ranges::min(near, {}, [spot](Tile tile) { return squared_distance(centre_of(tile), spot); });
  stop();
  route_ = Route{maze, goal, Distances(*maze, goal, Walker::player)};
  avoid_ghosts(game);
}

/// The path changes only when a ghost is on it, so that the player does not dither.
void Steering::avoid_ghosts(const Game& game) {
  const Maze& maze = *route_->maze;
  const Cast cast = game.cast();
  const Figure& player = cast.player();
  std::vector<Tile> dangers;
  for (const Figure& ghost : cast.ghosts()) {
    if (ghost.dangerous()) dangers.insert(dangers.end(), {ghost.tile, tile_under(ghost.spot)});
  }
  if (!maze.contains(player.tile) || std::exchange(route_->dangers, dangers) == dangers) return;
  const std::vector<Tile> path = route_->flood.path(maze, player.tile, player.heading);
  if (std::ranges::find_first_of(path, dangers) == path.end()) return;
  Distances detour(maze, std::span(&route_->goal, 1), Walker::player, dangers);
  if (detour.reaches(player.tile)) route_->flood = std::move(detour);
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
  avoid_ghosts(game);
  return route_->flood.downhill(*route_->maze, player.tile, player.heading);
}

std::optional<Direction> Steering::wish() const {
  if (unseen_ || tapped_) return unseen_ ? unseen_ : tapped_;
  return latched_ || held_.empty() ? latched_ : held_.back().second;
}

Input Steering::next(const Game& game, bool buffering) {
  const Momentum momentum = game.info().momentum;
  const std::optional<Direction> fresh = take_press();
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
