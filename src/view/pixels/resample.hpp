#pragma once

#include "maze/plan.hpp"
#include "scene/scene.hpp"

namespace wakka {

/// Calls `take(pixel, source)` `samples` x `samples` times for each pixel of `to`, evenly over what it covers of
/// `from`.
template <class Take>
void for_each_sample(Size from, Size to, int samples, Take take) {
  const auto places = [samples](int source, int target) {
    std::vector<int> all;
    for (std::int64_t step = 0; step < std::int64_t{target} * samples; ++step)
      all.push_back(static_cast<int>((2 * step + 1) * source / (std::int64_t{2} * target * samples)));
    return all;
  };
  const std::vector<int> columns = places(from.width, to.width);
  int y = 0;
  for (const int row : places(from.height, to.height)) {
    auto column = columns.begin();
    for (int x = 0; x < to.width; ++x) {
      for (int sample = 0; sample < samples; ++sample) take(Tile{x, y / samples}, Tile{*column++, row});
    }
    ++y;
  }
}

}  // namespace wakka
