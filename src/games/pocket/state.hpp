#pragma once

#include <numeric>

#include "core/random.hpp"
#include "games/shared/house_rules.hpp"
#include "games/shared/round.hpp"

namespace wakka::pocket {

inline constexpr int tile_pixels = 8;
inline constexpr Micros stride_time{50'000};

/// A speed is the steps, one a tick, that cross a tile.
enum class Gait : std::uint8_t { slow, stroll, walk, run, dash };

inline constexpr std::array<std::array<std::uint8_t, 6>, 5> gait_steps{
    {{1, 2, 1, 1, 2, 1}, {2, 1, 2, 1, 2}, {2, 2, 2, 2}, {3, 2, 3}, {4, 4}}};

static_assert(std::ranges::all_of(gait_steps,
                                  [](const auto& steps) {
                                    return std::accumulate(steps.begin(), steps.end(), 0) == tile_pixels;
                                  }),
              "steps that do not add up to a tile would take a figure off the grid");

/// Someone on the way to `tile`.
struct Mover {
  Tile tile;
  Spot last_spot;  ///< Where it stood a tick ago, for the display to glide from.
  std::uint8_t pixels_to_go = 0;
  std::uint8_t steps_taken = 0;
  Gait gait = Gait::walk;
  Direction heading = Direction::left;

  bool on_boundary() const { return pixels_to_go == 0; }
  Spot spot() const { return centre_of(tile).moved(heading, -pixels_to_go * (spots_per_cell / tile_pixels)); }

  void take_step() {
    pixels_to_go = static_cast<std::uint8_t>(pixels_to_go - gait_steps[static_cast<std::size_t>(gait)][steps_taken++]);
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(tile, last_spot, pixels_to_go, steps_taken, gait, heading);
  }
};

constexpr Mover standing_on(Tile tile, Direction heading) {
  return {.tile = tile, .last_spot = centre_of(tile), .heading = heading};
}

struct Ghost {
  Mover mover;
  GhostMode mode = GhostMode::waiting;
  bool scared = false;
  std::uint8_t tiles_crossed = 0;
  Input pushed = Input::none;  ///< In its seat, since the last tile's boundary.

  template <class Visit>
  void fields(Visit& visit) {
    visit(mover, mode, scared, tiles_crossed, pushed);
  }
};

struct Fruit {
  Mover mover;
  std::int16_t ticks_to_wander = 0;
  std::uint8_t visits = 0;  ///< On this level.
  bool present = false;

  template <class Visit>
  void fields(Visit& visit) {
    visit(mover, ticks_to_wander, visits, present);
  }
};

struct State {
  Round round;
  Mover player;
  std::array<Ghost, max_ghosts> ghosts;
  GhostPace pace;
  Fruit fruit;
  Random random;
  FoodSet food;

  template <class Visit>
  void fields(Visit& visit) {
    visit(round, player, ghosts, pace, fruit, random, food);
  }
};

// How the game hardens. Times are in ticks of 50 ms.
inline constexpr int fruit_points = 500;
inline constexpr int fruit_wander_ticks = 300;
inline constexpr int warning_ticks = 40;
constexpr int blue_ticks(int level, const HouseRules& house = {}) {
  return percent_of(std::max(190 - 12 * level, 40), house.fright);
}
/// Of every eight tiles, ghosts run this many and walk the rest.
constexpr int tiles_run_in_eight(int level) { return std::min(level + 1, 8); }
constexpr int release_tick(int level, std::size_t ghost) {
  return static_cast<int>(ghost) * std::max(70 - 5 * level, 20);
}

/// Which of the four mazes a level uses, from 0: 1 1 2 2 2 3 3 3 3 4 4 4 4, then 3 and 4 by turns for four levels each.
constexpr int maze_for(int level) {
  if (level <= 5) return level <= 2 ? 0 : 1;
  return 2 + (level - 6) / 4 % 2;
}

}  // namespace wakka::pocket
