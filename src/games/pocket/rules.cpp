#include "games/pocket/rules.hpp"

#include <cstdlib>
#include <utility>

#include "games/shared/wrapped_distance.hpp"

namespace wakka::pocket {
namespace {

/// Two figures close by at most nine pixels in a stride, so they cannot pass without coming within this reach.
bool touching(const Maze& maze, const Mover& player, const Mover& other) {
  constexpr int reach = 6 * spots_per_cell / tile_pixels;
  constexpr int tunnels = 2 * tunnel_tiles;
  return wrapped_distance(player.spot(), other.spot(), maze.width() + tunnels, maze.height() + tunnels) < reach;
}

/// Fifty milliseconds of play.
struct Stride {
  State& state;
  const Board& board;
  const RoundRules& rules;
  const HouseRules& house;
  Events& events;
  const Maze& maze = *board.maze;

  void move_player(Input input) {
    Mover& player = state.player;
    if (player.on_boundary()) {
      const Directions exits = board.exits(player.tile);
      const Direction way =
          input != Input::none && exits.has(direction_of(input)) ? direction_of(input) : player.heading;
      if (!exits.has(way)) return;
      board.set_off(player, way, Gait::run);
    }
    player.take_step();
    if (!player.on_boundary() || !maze.contains(player.tile)) return;
    const Food food = state.food.eat(maze, player.tile);
    if (food != Food::none) state.round.eat(food, blue_ticks(state.round.level, house), rules, events);
    if (food != Food::energizer || state.round.fright_ticks == 0) return;
    for (Ghost& ghost : state.ghosts) ghost.scared = !is_eyes(ghost.mode);
  }

  std::optional<Direction> way_for(std::size_t number) {
    Ghost& ghost = state.ghosts[number];
    const Mover& mover = ghost.mover;
    const Input pushed = std::exchange(ghost.pushed, Input::none);
    if (ghost.mode == GhostMode::returning) {
      if (const auto way = board.downhill(board.crumbs[number], mover)) return way;
      ghost.mode = GhostMode::entering;
    }
    if (ghost.mode == GhostMode::entering) {
      const auto way = board.downhill(board.routes.way_home(number), mover);
      if (way || !board.routes.may_revive(number, state.player.tile)) return way;
    }
    if (ghost.mode != GhostMode::roaming) {
      ghost.mode = GhostMode::leaving;
      if (const auto way = board.downhill(board.routes.way_out(), mover)) return way;
      ghost.mode = GhostMode::roaming;
    }
    const Directions ways = ways_open_to(ghost, board, state.player.tile);
    if (ways.empty()) return std::nullopt;
    const Direction own = state.random.pick(ways);
    return pushed == Input::none ? own : choice_ahead(mover, board).way_for(direction_of(pushed), own);
  }

  Gait gait_for(Ghost& ghost) const {
    if (is_eyes(ghost.mode)) return Gait::dash;
    if (ghost.scared || ghost.mode == GhostMode::leaving ||
        (maze.contains(ghost.mover.tile) && maze[ghost.mover.tile].slow))
      return Gait::slow;
    return ++ghost.tiles_crossed * 3 % 8 < tiles_run_in_eight(state.round.level) ? Gait::run : Gait::walk;
  }

  void move_ghost(std::size_t number) {
    Ghost& ghost = state.ghosts[number];
    if (ghost.mode == GhostMode::waiting && state.round.life_ticks < release_tick(state.round.level, number)) return;
    if (ghost.mover.on_boundary()) {
      const auto way = way_for(number);
      if (!way) return;
      board.set_off(ghost.mover, *way, gait_for(ghost));
    }
    ghost.mover.take_step();
  }

  void meet(Ghost& ghost) {
    if (!state.round.playing() || is_eyes(ghost.mode) || !touching(maze, state.player, ghost.mover)) return;
    if (ghost.scared) {
      ghost.scared = false;
      ghost.mode = GhostMode::returning;
      state.round.eat_ghost(ghost.mover.spot(), rules, events);
    } else {
      state.round.lose_life(rules, events);
    }
  }

  /// Fruit comes when 30% and 70% of the food is gone: through a tunnel, or without one on the maze's fruit spot.
  void send_fruit() {
    Fruit& fruit = state.fruit;
    const int eaten_percent = 100 - state.round.food_left * 100 / maze.food_count();
    if (fruit.visits == 2 || eaten_percent < 30 + 40 * fruit.visits) return;
    fruit = {standing_on(maze.fruit_spot().tile, Direction::left), fruit_wander_ticks,
             static_cast<std::uint8_t>(fruit.visits + 1), true};
    if (!board.mouths.empty()) {
      const auto [tile, way_out] =
          board.mouths[static_cast<std::size_t>(state.random.below(static_cast<int>(board.mouths.size())))];
      fruit.mover = standing_on(tile.moved(way_out, tunnel_tiles), opposite(way_out));
    }
    events.add(Event::fruit_appeared);
  }

  /// Nothing once it has left.
  std::optional<Direction> way_for_fruit() {
    const Mover& mover = state.fruit.mover;
    if (state.fruit.ticks_to_wander > 0) return state.random.pick(board.exits(mover.tile).onward(mover.heading));
    if (!maze.contains(mover.tile) || board.mouths.empty()) return std::nullopt;
    if (const auto way = board.downhill(board.way_to_a_tunnel, mover)) return way;
    return std::ranges::find(board.mouths, mover.tile, &Board::Mouth::tile)->way_out;
  }

  void move_fruit() {
    Fruit& fruit = state.fruit;
    if (fruit.ticks_to_wander > 0) --fruit.ticks_to_wander;
    if (fruit.mover.on_boundary()) {
      const auto way = way_for_fruit();
      fruit.present = way.has_value();
      if (!way) return;
      board.set_off(fruit.mover, *way, Gait::stroll);
    }
    fruit.mover.take_step();
    if (!touching(maze, state.player, fruit.mover)) return;
    fruit.present = false;
    state.round.eat_fruit(fruit_points, fruit.mover.spot(), rules, events);
  }
};

}  // namespace

Rules::Rules(const Setup& setup)
    : boards_(setup),
      house_(setup),
      round_rules_{
          {.ghost_eaten = 10, .dying = 44, .cleared = 44, .ready = 30}, setup.lives, setup.endless_lives, 10'000},
      screen_(setup[screen_option]),
      strides_(1 + setup[slow_option]),
      repeats_mazes_(setup.mazes.size() == own_mazes.size() && setup.series.empty()) {}

State Rules::start(std::uint64_t seed, int level) const {
  State state{.round = {.level = level, .lives = round_rules_.lives, .start_seed = house_.start_seed(seed)},
              .random = Random(seed)};
  start_level(state);
  return state;
}

void Rules::start_level(State& state) const {
  const int level = state.round.level;
  state.round.board = boards_.enter(repeats_mazes_ ? maze_for(level) + 1 : level);
  state.food.refill(*maze(state));
  state.round.food_left = maze(state)->food_count();
  state.fruit = {};
  start_life(state);
}

void Rules::start_life(State& state) const {
  const Board& now = board(state);
  state.player = standing_on(player_start(*now.maze, state.round.start_seed, state.round.level).tile, Direction::left);
  state.ghosts = {};
  for (std::size_t ghost = 0; ghost < now.routes.count(); ++ghost)
    state.ghosts[ghost].mover = standing_on(now.routes.start(ghost), Direction::up);
  state.fruit.present = false;
}

/// Flattened, because in a unit with all four games the compiler stops inlining.
[[gnu::flatten]] void Rules::stride(State& state, Input input, Events& events) const {
  if (!state.round.playing()) {
    const Round::Due due = state.round.continue_pause(round_rules_, events);
    if (due == Round::Due::new_level) start_level(state);
    if (due == Round::Due::new_life) start_life(state);
    return;
  }
  const bool calm_again = state.round.count_tick();
  Stride stride{state, board(state), round_rules_, house_, events};
  for (Ghost& ghost : state.ghosts) ghost.scared = ghost.scared && !calm_again;
  stride.move_player(input);
  if (state.fruit.present) {
    stride.move_fruit();
  } else if (events.has(Event::dot_eaten)) {
    stride.send_fruit();
  }
  const int moves = state.pace.moves(house_.ghost_speed);
  for (std::size_t ghost = 0; ghost < stride.board.routes.count(); ++ghost) {
    for (int left = is_eyes(state.ghosts[ghost].mode) ? 1 : moves; left > 0; --left) stride.move_ghost(ghost);
    stride.meet(state.ghosts[ghost]);
  }
}

Events Rules::step(State& state, Input input) const {
  state.player.last_spot = state.player.spot();
  if (state.fruit.present) state.fruit.mover.last_spot = state.fruit.mover.spot();
  for (Ghost& ghost : state.ghosts) ghost.mover.last_spot = ghost.mover.spot();
  Events events;
  for (int done = 0; done < strides_; ++done) stride(state, input, events);
  return events;
}

std::optional<GhostChoice> Rules::next_choice(const State& state, std::size_t number) const {
  const Board& now = board(state);
  const Ghost& ghost = state.ghosts[number];
  const Tile tile = ghost.mover.tile;
  if (number >= now.routes.count() || is_eyes(ghost.mode) || !now.maze->contains(tile) || now.routes.indoors(tile))
    return std::nullopt;
  const GhostChoice choice = choice_ahead(ghost.mover, now);
  return choice.ways.empty() ? std::nullopt : std::optional(choice);
}

std::size_t Rules::catcher(const State& state) const {
  for (std::size_t number = 0; number < board(state).routes.count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    if (!ghost.scared && !is_eyes(ghost.mode) && touching(*maze(state), state.player, ghost.mover)) return number;
  }
  return 0;
}

std::string_view Rules::broken_invariant(const State& state) const {
  const Board& now = board(state);
  const auto on_the_grid = [&](const Mover& mover) {
    const auto& steps = gait_steps[static_cast<std::size_t>(mover.gait)];
    const bool in_step =
        mover.on_boundary() || std::accumulate(steps.begin() + mover.steps_taken, steps.end(), 0) == mover.pixels_to_go;
    if (!now.maze->contains(mover.tile)) return in_step && now.exits(mover.tile).has(mover.heading);
    return in_step && (*now.maze)[mover.tile].ground != Ground::wall &&
           (mover.on_boundary() || now.maze->ghost_exits(mover.tile).has(opposite(mover.heading)));
  };
  if (!on_the_grid(state.player)) return "the player has left the grid";
  if (state.fruit.present && !on_the_grid(state.fruit.mover)) return "the fruit has left the grid";
  if (!std::ranges::all_of(std::span(state.ghosts).first(now.routes.count()), on_the_grid, &Ghost::mover))
    return "a ghost has left the grid";
  return state.food.size() == state.round.food_left ? "" : "the count of food is wrong";
}

}  // namespace wakka::pocket
