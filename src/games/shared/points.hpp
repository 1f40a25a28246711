#pragma once

// What food and ghosts are worth in Arcade, Trail and Pocket.

#include <algorithm>

namespace wakka {

inline constexpr int dot_points = 10;
inline constexpr int energizer_points = 50;

/// 200 for the first ghost of an energizer, and then 400, 800 and 1,600.
constexpr int ghost_points(int eaten_before) { return 200 << std::min(eaten_before, 3); }

}  // namespace wakka
