#pragma once

// A game that offers only what `GameRules` asks for. tests/program/test_extending.py adds it to a copy of the project.

#include "core/random.hpp"
#include "games/shared/contract.hpp"
#include "games/shared/level_boards.hpp"

namespace wakka::toy {

inline constexpr std::array<std::string_view, 1> own_mazes{"chomper"};

struct State {
  std::int64_t score = 0;
  std::int32_t level = 1;
  std::int32_t lives = 0;
  std::uint16_t board = 0;
  Tile player;
  Tile ghost;
  Input pushed = Input::none;
  Random random;
  FoodSet food;

  template <class Visit>
  void fields(Visit& visit) {
    visit(score, level, lives, board, player, ghost, pushed, random, food);
  }
};

/// The player takes a cell on each tick, and one ghost wanders after him at half that pace.
class Rules {
 public:
  using State = toy::State;

  static constexpr GameInfo info{.name = "toy",
                                 .title = "Toy",
                                 .mazes = own_mazes,
                                 .ghost_names = {"Drifter"},
                                 .momentum = Momentum::stands_still,
                                 .ticks_per_cell = 1};

  explicit Rules(const Setup& setup) : mazes_(setup, std::identity()), lives_(setup.lives) {}

  State start(std::uint64_t seed, int level) const {
    State state{.level = level, .lives = lives_, .random = Random(seed)};
    start_level(state);
    return state;
  }

  Events step(State& state, Input stick) const {
    const Maze& now = *maze(state);
    Events events;
    if (stick != Input::none && now.exits(state.player).has(direction_of(stick)))
      state.player = now.neighbour(state.player, direction_of(stick));
    if (state.food.eat(now, state.player) != Food::none) {
      state.score += 10;
      events.add(Event::dot_eaten);
    }
    if (state.ghost != state.player && state.random.percent(50)) move_ghost(state);
    if (state.food.empty()) {
      ++state.level;
      events.add(Event::level_cleared);
      start_level(state);
    } else if (state.ghost == state.player) {
      events.add(Event::caught);
      if (--state.lives == 0) events.add(Event::game_over);
      place(state);
    }
    return events;
  }

  std::optional<GhostChoice> next_choice(const State& state, std::size_t /*ghost*/) const {
    return GhostChoice{.tile = state.ghost, .ways = maze(state)->ghost_exits(state.ghost)};
  }
  static void steer_ghost(State& state, std::size_t /*ghost*/, Direction way) { state.pushed = push(way); }
  static void reseed(State& state, std::uint64_t seed) { state.random = Random(seed); }

  static Status status(const State& state) {
    return {state.score, state.level, state.lives, food_left(state), true, state.lives == 0};
  }
  const MazePtr& maze(const State& state) const { return mazes_[state.board]; }
  static Cast cast(const State& state) {
    Cast cast({.spot = centre_of(state.player), .tile = state.player});
    cast.add({.role = Role::ghost, .spot = centre_of(state.ghost), .tile = state.ghost});
    return cast;
  }
  static Tile player_tile(const State& state) { return state.player; }
  static Micros duration(const State& /*state*/) { return Micros{150'000}; }
  static void describe(const State& /*state*/, Micros /*elapsed*/, Scene& /*scene*/) {}
  static void study(const State& /*state*/, Layers /*shown*/, Scene& /*scene*/) {}
  static Explanation explain(const State& /*state*/, std::size_t /*ghost*/) {
    return {{"{0} is drifting.", "{0} was drifting."}, "It goes anywhere."};
  }
  static std::size_t catcher(const State& /*state*/) { return 0; }
  static std::array<int, 4> gauges(const State& /*state*/) { return {}; }
  static std::string_view broken_invariant(const State& /*state*/) { return ""; }

 private:
  static int food_left(const State& state) {
    int count = 0;
    state.food.for_each([&count](std::size_t /*number*/) { ++count; });
    return count;
  }
  void start_level(State& state) const {
    state.board = mazes_.enter(state.level);
    state.food.refill(*maze(state));
    place(state);
  }
  void place(State& state) const {
    state.player = maze(state)->player_start().tile;
    state.ghost = maze(state)->plan().ghosts.at(0).tile;
  }
  void move_ghost(State& state) const {
    const Directions ways = maze(state)->ghost_exits(state.ghost);
    const bool obeys = state.pushed != Input::none && ways.has(direction_of(state.pushed));
    state.ghost = maze(state)->neighbour(state.ghost, obeys ? direction_of(state.pushed) : state.random.pick(ways));
  }

  LevelBoards<MazePtr> mazes_;
  int lives_;
};

}  // namespace wakka::toy
