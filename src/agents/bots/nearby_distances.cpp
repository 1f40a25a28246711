#include "agents/bots/nearby_distances.hpp"

namespace wakka {

void NearbyDistances::use(const MazePtr& maze) {
  if (maze == maze_) return;
  maze_ = maze;
  floods_.resize(std::size_t{side} * side);
  for (Flood& flood : floods_) flood.centre = Flood{}.centre;
}

void NearbyDistances::fill(Flood& flood, Tile centre) {
  const Maze& maze = *maze_;
  flood.centre = centre;
  flood.steps.assign(std::size_t{side} * side, far);
  flood.food.clear();
  const auto steps_at = [&](int place) -> std::uint8_t& { return flood.steps[static_cast<std::size_t>(place)]; };
  steps_at(place_of(centre, centre)) = 0;
  queue_.assign(1, centre);
  int range = far - 1;
  for (std::size_t done = 0; done < queue_.size(); ++done) {
    const Tile tile = queue_[done];
    const std::uint8_t steps = steps_at(place_of(centre, tile));
    if (maze.food_number(tile) != Maze::no_food && flood.food.size() < most_food)
      flood.food.emplace_back(maze.food_number(tile), steps);
    for (const Direction way : all_directions) {
      if (steps >= range || !maze.exits(tile).has(way)) continue;
      const Tile next = maze.neighbour(tile, way);
      const int place = place_of(centre, next);
      if (place < 0) {
        range = steps + 1;  // Beyond that, a way outside the square could be shorter than any in it.
      } else if (steps_at(place) == far) {
        steps_at(place) = static_cast<std::uint8_t>(steps + 1);
        queue_.push_back(next);
      }
    }
  }
}

}  // namespace wakka
