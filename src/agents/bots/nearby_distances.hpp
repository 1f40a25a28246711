#pragma once

#include <vector>

#include "scene/food_set.hpp"

namespace wakka {

/// Walking distances over a short range. Each cell has a small flood around it, which is made when it is first asked
/// for and then kept, so no answer costs more in a large maze than in a small one.
class NearbyDistances {
 public:
  /// The answer for what is out of range. The range is at least 15 steps, and covers a maze of the usual size.
  static constexpr int far = 255;

  /// Forgets the floods if this is another maze.
  void use(const MazePtr& maze);

  int steps(Tile from, Tile to) {
    const int place = place_of(from, to);
    return place < 0 ? far : flood_from(from).steps[static_cast<std::size_t>(place)];
  }

  /// It looks only at the nearest `most_food` cells that had food when the level began.
  int steps_to_food(Tile from, const FoodSet& food) {
    for (const auto& [number, steps] : flood_from(from).food) {
      if (food.has(number)) return steps;
    }
    return far;
  }

 private:
  static constexpr int side = 32;  ///< Of the square that a flood covers.
  static constexpr std::size_t most_food = 320;

  struct Flood {
    Tile centre{-1, -1};
    std::vector<std::uint8_t> steps;                           ///< For each place in the square.
    std::vector<std::pair<std::uint16_t, std::uint8_t>> food;  ///< Numbers and steps, the nearest first.
  };

  /// Where a cell is in the square around `centre`, or -1 if it is outside. The square wraps as tunnels do.
  int place_of(Tile centre, Tile cell) const {
    const auto offset = [](int apart, int size) {
      if (2 * apart >= size) apart -= size;
      if (2 * apart < -size) apart += size;
      return apart + side / 2;
    };
    const int x = offset(cell.x - centre.x, maze_->width());
    const int y = offset(cell.y - centre.y, maze_->height());
    return x >= 0 && x < side && y >= 0 && y < side ? y * side + x : -1;
  }

  const Flood& flood_from(Tile centre) {
    Flood& flood = floods_[static_cast<std::size_t>((centre.y & (side - 1)) * side + (centre.x & (side - 1)))];
    if (flood.centre != centre) fill(flood, centre);
    return flood;
  }
  void fill(Flood& flood, Tile centre);

  MazePtr maze_;
  std::vector<Flood> floods_;  ///< Cells that are a whole number of squares apart take turns in one of these.
  std::vector<Tile> queue_;
};

}  // namespace wakka
