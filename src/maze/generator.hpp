#pragma once

#include <cstdint>

#include "maze/plan.hpp"

namespace wakka {

inline constexpr int min_generated_side = 18;

/// A symmetric maze with a house, tunnels, four energizers and no dead end.
/// Links and replays of `--maze random` rest on it, so what a seed and a size give must never change.
MazePlan generate_maze(std::uint64_t seed, int width = 28, int height = 31);

/// The maze of one level of a game with a new maze on each.
MazePlan generate_level_maze(std::uint64_t game_seed, int level);

}  // namespace wakka
