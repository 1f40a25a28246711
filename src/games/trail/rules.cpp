#include "games/trail/rules.hpp"

#include <cstdlib>
#include <utility>

#include "games/shared/wrapped_distance.hpp"
#include "games/trail/choosing.hpp"

namespace wakka::trail {
namespace {

/// Moves `speed` further. At a cell's centre it calls `arrive`, and asks `choose` for the way on.
template <class Arrive, class Choose>
void glide(Mover& mover, const Maze& maze, int speed, Arrive arrive, Choose choose) {
  if (mover.to_go > speed) {
    mover.to_go = static_cast<std::int16_t>(mover.to_go - speed);
    return;
  }
  const int beyond = speed - mover.to_go;
  if (std::exchange(mover.to_go, 0) > 0) arrive();
  if (const std::optional<Direction> way = choose()) {
    mover.set_off(maze, *way);
    mover.to_go = static_cast<std::int16_t>(mover.to_go - std::max(beyond, 1));
  }
}

/// They move far less than this in a tick, so two that swap cells cannot miss each other.
bool touching(const Maze& maze, const Mover& a, const Mover& b) {
  constexpr int reach = spots_per_cell * 6 / 10;
  return wrapped_distance(a.spot(), b.spot(), maze.width(), maze.height()) < reach;
}

GhostChoice choice_ahead(const Mover& mover, const Maze& maze) {
  return {mover.cell, mover.heading, maze.exits(mover.cell).onward(mover.heading)};
}

struct Tick {
  State& state;
  const Board& board;
  const RoundRules& rules;
  const HouseRules& house;
  const Maze& maze = *board.maze;
  const int roaming_speed = board.speed_on(state.round.level);
  Events events;

  void enter_cell() {
    leave_scent(state.history, maze, state.player.cell);
    const Food food = state.food.eat(maze, state.player.cell);
    if (food != Food::none) state.round.eat(food, bonus_ticks(state.round.level, house), rules, events);
    if (food != Food::energizer || state.round.fright_ticks == 0) return;
    for (Ghost& ghost : state.ghosts) ghost.fleeing = !is_eyes(ghost.mode);
  }

  /// The player goes on only while pushed: in the direction pushed if that is open, or else straight on.
  void move_player(Input input) {
    Mover& player = state.player;
    const bool moving = player.to_go > 0;  // A push against a wall does not set him going.
    if (moving && input == push(opposite(player.heading))) player.set_off(maze, opposite(player.heading));
    glide(
        player, maze, player_speed, [&] { enter_cell(); },
        [&]() -> std::optional<Direction> {
          if (input == Input::none) return std::nullopt;
          if (maze.exits(player.cell).has(direction_of(input))) return direction_of(input);
          return maze.exits(player.cell).has(player.heading) && moving ? std::optional(player.heading) : std::nullopt;
        });
  }

  std::optional<Direction> way_for(std::size_t number) {
    Ghost& ghost = state.ghosts[number];
    const Tile here = ghost.mover.cell;
    const Input pushed = std::exchange(ghost.pushed, Input::none);
    if (ghost.mode == GhostMode::returning) {
      const auto way = board.routes.way_home(number).downhill(maze, here, ghost.mover.heading);
      if (way || !board.routes.may_revive(number, state.player.cell)) return way;
    }
    ghost.mode = board.routes.indoors(here) ? GhostMode::leaving : GhostMode::roaming;
    if (ghost.mode == GhostMode::leaving) return board.routes.way_out().downhill(maze, here, ghost.mover.heading);
    const std::optional<Direction> own = choose_way(state, maze, number);
    return own && pushed != Input::none ? choice_ahead(ghost.mover, maze).way_for(direction_of(pushed), *own) : own;
  }

  void move_ghost(std::size_t number) {
    Ghost& ghost = state.ghosts[number];
    if (ghost.mode == GhostMode::waiting && state.round.life_ticks < release_tick(state.round.level, number)) return;
    const int usual = ghost.fleeing || maze[ghost.mover.cell].slow ? board.slow_speed : roaming_speed;
    const int speed = ghost.mode == GhostMode::returning ? homing_speed : usual;
    if (speed == 0) return;
    glide(
        ghost.mover, maze, speed, [&] { ++state.history[ghost.mover.cell].visits[number]; },
        [&] { return way_for(number); });
  }

  void meet(Ghost& ghost) {
    if (!state.round.playing() || is_eyes(ghost.mode) || !touching(maze, state.player, ghost.mover)) return;
    if (!ghost.fleeing) {
      state.round.lose_life(rules, events);
      return;
    }
    ghost.fleeing = false;
    ghost.mode = GhostMode::returning;
    state.round.eat_ghost(ghost.mover.spot(), rules, events);
  }
};

}  // namespace

State Rules::start(std::uint64_t seed, int level) const {
  State state{.round = {.level = level, .lives = round_rules_.lives, .start_seed = house_.start_seed(seed)},
              .random = Random(seed)};
  start_level(state);
  return state;
}

void Rules::start_level(State& state) const {
  state.round.board = boards_.enter(state.round.level);
  state.food.refill(*maze(state));
  state.round.food_left = maze(state)->food_count();
  start_life(state);
}

void Rules::start_life(State& state) const {
  const Board& now = board(state);
  state.player = {player_start(*now.maze, state.round.start_seed, state.round.level).tile};
  state.ghosts = {};
  for (std::size_t ghost = 0; ghost < now.routes.count(); ++ghost)
    state.ghosts[ghost].mover = {now.routes.start(ghost), 0, Direction::down};
  state.history.reset(now.maze->width(), now.maze->height());
  leave_scent(state.history, *now.maze, state.player.cell);
}

[[gnu::flatten]] Events Rules::step(State& state, Input input) const {
  if (!state.round.playing()) {
    Events events;
    const Round::Due due = state.round.continue_pause(round_rules_, events);
    if (due == Round::Due::new_level) start_level(state);
    if (due == Round::Due::new_life) start_life(state);
    return events;
  }
  if (state.round.count_tick()) {
    for (Ghost& ghost : state.ghosts) ghost.fleeing = false;
  }
  Tick tick{state, board(state), round_rules_, house_};
  tick.move_player(input);
  for (std::size_t ghost = 0; ghost < tick.board.routes.count(); ++ghost) {
    tick.move_ghost(ghost);
    tick.meet(state.ghosts[ghost]);
  }
  return tick.events;
}

std::optional<GhostChoice> Rules::next_choice(const State& state, std::size_t number) const {
  const Board& now = board(state);
  const Ghost& ghost = state.ghosts[number];
  if (number >= now.routes.count() || is_eyes(ghost.mode) || now.routes.indoors(ghost.mover.cell)) return std::nullopt;
  const GhostChoice choice = choice_ahead(ghost.mover, *now.maze);
  return choice.ways.empty() ? std::nullopt : std::optional(choice);
}

std::size_t Rules::catcher(const State& state) const {
  for (std::size_t number = 0; number < board(state).routes.count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    if (!ghost.fleeing && !is_eyes(ghost.mode) && touching(*maze(state), state.player, ghost.mover)) return number;
  }
  return 0;
}

Cast Rules::cast(const State& state) const {
  const Board& now = board(state);
  const auto figure_of = [&](const Mover& mover) {
    const Spot spot = mover.spot();
    const Spot within{wrap(spot.x, now.maze->width() * spots_per_cell),
                      wrap(spot.y, now.maze->height() * spots_per_cell)};
    return Figure{.facing = mover.heading, .heading = mover.heading, .spot = within, .tile = mover.cell};
  };
  Cast cast(figure_of(state.player));
  for (std::size_t number = 0; number < now.routes.count(); ++number) {
    const Ghost& ghost = state.ghosts[number];
    Figure figure = figure_of(ghost.mover);
    figure.role = Role::ghost;
    figure.number = static_cast<std::uint8_t>(number);
    figure.edible = ghost.fleeing;
    figure.indoors = now.routes.indoors(ghost.mover.cell);
    if (ghost.fleeing) figure.look = state.round.fright_look(warning_ticks);
    if (is_eyes(ghost.mode)) figure.look = Look::eyes;
    cast.add(figure);
  }
  return cast;
}

std::string_view Rules::broken_invariant(const State& state) const {
  const Board& now = board(state);
  const auto on_a_passage = [&](const Mover& mover) {
    return (*now.maze)[mover.cell].ground != Ground::wall && mover.to_go >= 0 && mover.to_go < cell_length &&
           (mover.to_go == 0 || now.maze->ghost_exits(mover.cell).has(opposite(mover.heading)));
  };
  if (!on_a_passage(state.player) || !now.maze->reachable(state.player.cell)) return "the player is in a wall";
  if (!std::ranges::all_of(std::span(state.ghosts).first(now.routes.count()), on_a_passage, &Ghost::mover))
    return "a ghost is in a wall";
  return state.food.size() == state.round.food_left ? "" : "the count of food is wrong";
}

}  // namespace wakka::trail
