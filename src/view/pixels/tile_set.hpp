#pragma once

#include <array>
#include <map>

#include "maze/maze.hpp"
#include "view/canvas.hpp"

namespace wakka {

/// Raw wall tiles, shaped on demand from what lies around them. Their pixels are palette letters (`O` outline,
/// `I` inner edge, `W` wall), so each maze recolours the same tiles.
class TileSet {
 public:
  TileSet(int size, int inset) : size_(size), inset_(inset) {}

  /// The picture of a solid cell.
  const Bitmap& wall(const Maze& maze, Tile tile);

 private:
  /// How far the wall stands back from each of the 3x3 cells around it, or `joined` to another wall.
  using Surroundings = std::array<int, 9>;
  static constexpr int joined = -1;

  Bitmap shape(const Surroundings& around) const;
  bool covers(const Surroundings& around, int x, int y) const;

  int size_;
  int inset_;
  std::map<Surroundings, Bitmap> tiles_;
};

}  // namespace wakka
