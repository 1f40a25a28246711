#pragma once

#include <functional>

#include "core/grid.hpp"

namespace wakka {

/// A room that opens onto the corridors by one narrow gap, as other games draw the ghosts' house.
struct Pen {
  std::vector<Tile> inside;
  std::vector<Tile> gap;
};

/// The one that is nearest to the middle of a maze. If none is near it, an empty one.
Pen find_pen(int width, int height, const std::function<bool(Tile)>& is_wall);

}  // namespace wakka
