#pragma once

#include "core/random.hpp"
#include "games/shared/ghost_routes.hpp"
#include "games/shared/history.hpp"
#include "games/shared/house_rules.hpp"
#include "games/shared/round.hpp"

namespace wakka::trail {

/// The distance between the centres of two cells.
inline constexpr int cell_length = 10 * spots_per_cell;

/// Someone on the way to the centre of `cell`.
struct Mover {
  Tile cell;
  std::int16_t to_go = 0;
  Direction heading = Direction::left;

  Spot spot() const { return centre_of(cell).moved(heading, -to_go / 10); }

  void set_off(const Maze& maze, Direction way) {
    heading = way;
    cell = maze.neighbour(cell, way);
    to_go = static_cast<std::int16_t>(cell_length - to_go);
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(cell, to_go, heading);
  }
};

/// The three ways of choosing.
enum class Method : std::uint8_t { none, greedy, scent, explore };

struct Ghost {
  Mover mover;
  GhostMode mode = GhostMode::waiting;
  Method last_method = Method::none;
  bool fleeing = false;
  Input pushed = Input::none;  ///< In its seat, since the last cell's centre.

  template <class Visit>
  void fields(Visit& visit) {
    visit(mover, mode, last_method, fleeing, pushed);
  }
};

struct State {
  Round round;
  Mover player;
  std::array<Ghost, max_ghosts> ghosts;
  Random random;
  FoodSet food;
  History history;

  template <class Visit>
  void fields(Visit& visit) {
    visit(round, player, ghosts, random, food, history);
  }
};

// How the game hardens. Speeds are in tenths of a spot for each tick.
inline constexpr int player_speed = 72;
inline constexpr int fleeing_speed = 34;
inline constexpr int homing_speed = 150;
constexpr int ghost_speed(int level) { return std::min(31 + 5 * level, 76); }
constexpr int scent_percent(int level) { return std::min(10 * level, 90); }
constexpr int bonus_ticks(int level, const HouseRules& house = {}) {
  return percent_of(std::max(480 - 40 * level, 90), house.fright);
}
constexpr int release_tick(int level, std::size_t ghost) {
  return 45 + static_cast<int>(ghost) * std::max(200 - 15 * level, 60);
}

struct Board {
  Board(MazePtr source, const HouseRules& house)
      : maze(std::move(source)), routes(*maze, house.ghosts), slow_speed(percent_of(fleeing_speed, house.ghost_speed)) {
    for (std::size_t level = 0; level < speeds.size(); ++level)
      speeds[level] = percent_of(ghost_speed(static_cast<int>(level)), house.ghost_speed);
  }

  int speed_on(int level) const { return speeds[std::min(static_cast<std::size_t>(level), speeds.size() - 1)]; }

  MazePtr maze;
  GhostRoutes routes;
  int slow_speed;
  std::array<int, 10> speeds{};  ///< By level. They rise no further.
};

}  // namespace wakka::trail
