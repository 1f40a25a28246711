#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/plan.hpp"

namespace wakka {

/// A room that opens onto the corridors by one narrow gap, as other games draw the ghosts' house.
struct Pen {
  std::vector<Tile> inside;
  std::vector<Tile> gap;
};

/// The one that is nearest to the middle of a maze of that size, if one is near it.
std::optional<Pen> find_pen(Tile size, const std::function<bool(Tile)>& is_wall);

}  // namespace wakka
