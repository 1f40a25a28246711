#include "games/chomper/rules.hpp"

#include <algorithm>

namespace wakka::chomper {
namespace {

/// A bonus moves the target on too, so that only dots bring the level's end nearer.
void add_bonus(State& state) {
  state.score += bonus_points;
  state.target += bonus_points;
}

bool ghost_stands_on(const State& state, const Board& board, Tile tile) {
  return std::ranges::count(std::span(state.ghosts).first(board.ghost_count), tile) > 0;
}

Verdict step_ghost(State& state, std::size_t number, Direction way) {
  state.ghosts[number] = state.ghosts[number].moved(way);
  state.seats[number] = {.last_step = push(way)};
  return Verdict::stepped;
}

}  // namespace

Board::Board(const MazePtr& source, const HouseRules& house)
    : maze(with_tile_walls(source)),
      mouths(maze->width(), maze->height()),
      ghost_count(std::min({maze->plan().ghosts.size(), most_ghosts, house.ghosts})) {
  maze->for_each_tile([&](Tile tile) {
    if ((*maze)[tile].food != Food::none || tile == maze->player_start().tile || tile == maze->fruit_spot().tile)
      return;
    for (const Direction way : all_directions) {
      if (!maze->contains(tile.moved(way)) && maze->exits(tile) == Directions(way, opposite(way))) mouths[tile] = 1;
    }
  });
}

Rules::Rules(const Setup& setup)
    : boards_(setup),
      house_(setup),
      fright_passes_(percent_of(usual_fright_passes, house_.fright)),
      lives_(setup.lives),
      endless_lives_(setup.endless_lives),
      skill_(setup[skill_option]),
      faithful_(setup[faithful_option] != 0),
      pass_ms_(faithful_ ? 500 : setup[pace_option]) {}

State Rules::start(std::uint64_t seed, int level) const {
  State state{.count = fright_passes_,
              .level = level,
              .lives = lives_,
              .start_seed = house_.start_seed(seed),
              .shown = {.lives = lives_}};
  reseed(state, seed);
  start_level(state);
  return state;
}

void Rules::start_level(State& state) const {
  state.board = boards_.enter(state.level);
  state.food.refill(*maze(state));
  state.target += maze(state)->dot_count();
  state.cherry = false;
  // The listing lets the count run on, so ghosts that look normal can be eaten early in the next level.
  if (!faithful_) state.count = std::max<std::int64_t>(state.count, fright_passes_);
  place(state);
}

void Rules::place(State& state) const {
  const Board& now = board(state);
  state.player = player_start(*now.maze, state.start_seed, state.level).tile;
  state.facing = Direction::right;
  state.shown.just_placed = true;
  state.frightened = false;
  state.seats = {};
  for (std::size_t ghost = 0; ghost < now.ghost_count; ++ghost)
    state.ghosts[ghost] = now.maze->plan().ghosts[ghost].tile;
}

void Rules::offer_cherry(State& state, Events& events) const {
  constexpr int one_in_a_hundred = 655;
  if (draw(state.seed) > one_in_a_hundred || state.cherry) return;
  const Maze& now = *maze(state);
  const Tile spot = now.fruit_spot().tile;
  if (state.food.at(now, spot) == Food::dot) {
    state.food.eat(now, spot);
    --state.target;
  }
  state.cherry = true;
  state.shown.cherry = ghost_stands_on(state, board(state), spot) ? CherryInk::unseen : CherryInk::red;
  events.add(Event::fruit_appeared);
}

void Rules::move_player(State& state, Direction way, Events& events) const {
  const Board& now = board(state);
  state.facing = way;
  if (!now.maze->exits(state.player).has(way)) return;
  const Tile next_door = state.player.moved(way);
  state.player = now.next_tile(state.player, way);
  if (state.player != next_door) events.add(Event::tunnel_taken);
}

void Rules::eat(State& state, Events& events) const {
  const Food food = state.food.eat(*maze(state), state.player);
  if (food == Food::dot) {
    ++state.score;
    events.add(Event::dot_eaten);
  } else if (food == Food::energizer) {
    add_bonus(state);
    state.frightened = fright_passes_ > 0;
    state.count = 0;
    events.add(Event::energizer_eaten);
  }
  if (state.cherry && state.player == maze(state)->fruit_spot().tile) {
    add_bonus(state);
    state.cherry = false;
    events.add(Event::fruit_eaten);
  }
}

Verdict Rules::make_test(State& state, std::size_t number, Direction asked) const {
  const Board& now = board(state);
  const Tile ghost = state.ghosts[number];
  if (state.seats[number].pushed != Input::none) return make_steered_test(state, number, asked);
  if (number >= now.ghost_count || !directions_towards(ghost, state.player).has(asked)) return Verdict::answered_no;
  const Direction way = state.frightened ? opposite(asked) : asked;
  return now.lets_a_ghost_step(ghost, way) ? step_ghost(state, number, way) : Verdict::blocked;
}

/// With a stick pushed a test asks for that way, and not for the player. So the ghost still hesitates, and it still
/// stays when the player walks onto it.
Verdict Rules::make_steered_test(State& state, std::size_t number, Direction asked) const {
  const std::optional<GhostChoice> choice = next_choice(state, number);
  const Direction pushed = direction_of(state.seats[number].pushed);
  const bool is_the_way = choice && choice->tile != state.player && choice->way_for(pushed, pushed) == asked;
  return is_the_way ? step_ghost(state, number, asked) : Verdict::answered_no;
}

std::optional<GhostChoice> Rules::next_choice(const State& state, std::size_t number) const {
  const Board& now = board(state);
  if (number >= now.ghost_count) return std::nullopt;
  Directions open;
  for (const Direction way : all_directions) {
    if (now.lets_a_ghost_step(state.ghosts[number], way)) open.add(way);
  }
  if (open.empty()) return std::nullopt;
  const Input last_step = state.seats[number].last_step;
  if (last_step == Input::none) return GhostChoice{state.ghosts[number], open.first(), open};
  return GhostChoice{state.ghosts[number], direction_of(last_step), open.onward(direction_of(last_step))};
}

[[gnu::flatten]] void Rules::move_ghosts(State& state) const {
  const auto ask = [&](std::size_t ghost, bool may_hesitate) {
    return ask_in_turn(std::span(state.shown.tests).subspan(ghost * test_order.size()), state.seed, skill_,
                       may_hesitate, [&](Direction asked) { return make_test(state, ghost, asked); });
  };
  ask(1, ask(0, true));
}

/// A push in a seat holds for a second move too.
void Rules::move_ghosts_at_their_pace(State& state) const {
  const std::array seats = state.seats;
  const int moves = state.pace.moves(house_.ghost_speed);
  if (moves > 0) move_ghosts(state);
  if (moves < 2) return;
  state.shown.tests = {};
  for (std::size_t ghost = 0; ghost < most_ghosts; ++ghost) state.seats[ghost].pushed = seats[ghost].pushed;
  move_ghosts(state);
}

void Rules::collide(State& state, Events& events) const {
  const Board& now = board(state);
  if (state.count <= fright_passes_) {
    for (std::size_t ghost = 0; ghost < now.ghost_count; ++ghost) {
      if (state.ghosts[ghost] != state.player) continue;
      add_bonus(state);
      state.ghosts[ghost] = now.maze->plan().ghosts[ghost].tile;
      state.seats[ghost] = {};
      events.add(ghost == 0 ? Event::ghost_eaten : Event::second_ghost_eaten);
      if (faithful_) break;  // The listing eats only one at a time.
    }
    return;
  }
  events.add(Event::caught);
  state.shown.player = state.player;
  state.shown.ghosts = state.ghosts;
  state.shown.facing = state.facing;
  state.shown.cherry = CherryInk::white;
  if (!endless_lives_) --state.lives;
  events.add(state.lives == 0 ? Event::game_over : Event::life_started);
  if (state.lives > 0) place(state);
}

Events Rules::step(State& state, Input input) const {
  Events events;
  if (state.lives == 0) return events;
  offer_cherry(state, events);
  if (input != Input::none) move_player(state, direction_of(input), events);
  eat(state, events);
  state.shown.score = state.score;
  state.shown.lives = state.lives;
  state.shown.tests = {};
  state.shown.just_placed = false;
  if (state.score >= state.target) {
    events.add(Event::level_cleared);
    events.add(Event::life_started);
    ++state.level;
    start_level(state);
  } else {
    if (state.head_start > 0) {
      --state.head_start;
    } else {
      move_ghosts_at_their_pace(state);
    }
    if (ghost_stands_on(state, board(state), maze(state)->fruit_spot().tile)) state.shown.cherry = CherryInk::white;
    if (++state.count >= fright_passes_) state.frightened = false;
    if (ghost_stands_on(state, board(state), state.player)) collide(state, events);
  }
  state.shown.events = events;
  return events;
}

std::string_view Rules::broken_invariant(const State& state) const {
  const Board& now = board(state);
  if (!now.maze->reachable(state.player) || now.mouths[state.player] != 0) return "the player is in a wall";
  for (const Tile ghost : std::span(state.ghosts).first(now.ghost_count)) {
    if (!now.maze->contains(ghost) || now.maze->solid(ghost)) return "a ghost is in a wall";
  }
  int dots = 0;
  state.food.for_each(
      [&](std::size_t number) { dots += (*now.maze)[now.maze->food_tiles()[number]].food == Food::dot ? 1 : 0; });
  return state.target - state.score == dots ? "" : "the target is not the score plus the dots left";
}

}  // namespace wakka::chomper
