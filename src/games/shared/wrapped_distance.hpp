#pragma once

#include <algorithm>
#include <cstdlib>

#include "scene/figure.hpp"

namespace wakka {

/// Across plus down, in spots, on a field of so many cells whose opposite edges join.
inline int wrapped_distance(Spot a, Spot b, int columns, int rows) {
  const auto shortest = [](int distance, int cells) {
    return std::min(std::abs(distance), std::abs(cells * spots_per_cell - std::abs(distance)));
  };
  const Spot apart = a - b;
  return shortest(apart.x, columns) + shortest(apart.y, rows);
}

}  // namespace wakka
