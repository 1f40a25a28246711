#include "agents/search/perfect/perfect_evaluator.hpp"

#include <utility>

#include "agents/search/shared/food_evaluator.hpp"
#include "games/shared/points.hpp"

namespace wakka {
namespace {

constexpr int tenths = 10;  // Costs are in tenths of a frame.

int chain_points(int ghosts) { return ghost_points(0) * ((1 << ghosts) - 1); }
bool ghosts_turn_blue(const ArcadeMatch& match) { return match.rules->level(match.state).fright_half_steps > 1; }
int fruits_on(const arcade::Board& board) { return board.is_split_screen() ? 1 : 2; }

}  // namespace

bool has_ghosts_to_eat(const ArcadeMatch& start) { return ghosts_turn_blue(start) && !start.cast().ghosts().empty(); }

std::int64_t perfect_points(const ArcadeMatch& start) {
  const arcade::Board& board = start.rules->board(start.state);
  const Maze& maze = *board.maze;
  const int chain = ghosts_turn_blue(start) ? chain_points(static_cast<int>(board.routes.count())) : 0;
  return dot_points * maze.dot_count() + (energizer_points + chain) * (maze.food_count() - maze.dot_count()) +
         fruits_on(board) * board.level(start.state.level).fruit_points +
         dot_points * std::ssize(board.returning_food) * (start.state.lives - 1);
}

PerfectEvaluator::PerfectEvaluator(const ArcadeMatch& start, const DistanceTable& distances, Weights weights)
    : board_(&start.rules->board(start.state)),
      distances_(&distances),
      tour_(*board_->maze, distances),
      start_(start.state),
      start_ticks_(start.counters.play_ticks),
      ghosts_(static_cast<int>(board_->routes.count())),
      fruits_(fruits_on(*board_)),
      weights_(weights),
      hunts_(has_ghosts_to_eat(start)),
      split_screen_(board_->is_split_screen()) {
  energizers_at_start_ = energizers_left(start);
}

int PerfectEvaluator::energizers_left(const ArcadeMatch& match) const {
  return static_cast<int>(std::ranges::count_if(board_->maze->energizer_tiles(), [&](Tile tile) {
    return match.state.food.at(*board_->maze, tile) != Food::none;
  }));
}

std::int64_t PerfectEvaluator::food_points(const ArcadeMatch& match) const {
  return dot_points * (match.state.dots_eaten - start_.dots_eaten) +
         (energizer_points - dot_points) * (energizers_at_start_ - energizers_left(match));
}

std::optional<int> PerfectEvaluator::chase_cost(const ArcadeMatch& match, const Cast& cast, Tile player) const {
  std::array<Tile, max_ghosts> prey;
  std::size_t count = 0;
  for (const Figure& ghost : cast.ghosts()) {
    if (ghost.edible) prey[count++] = board_->maze->nearest_cell(ghost.tile);
  }
  if (static_cast<int>(count) + match.state.fright.ghosts_eaten < ghosts_) return std::nullopt;
  int steps = 0;
  int furthest = 0;
  for (Tile at = player; count > 0; --count) {
    Tile& nearest = *std::ranges::min_element(std::span(prey).first(count), {},
                                              [&](Tile tile) { return distances_->between(at, tile); });
    steps += distances_->between(at, nearest);
    furthest = std::max(furthest, distances_->between(player, nearest));
    at = std::exchange(nearest, prey[count - 1]);
  }
  // Even head on, they close by no more than a tile in four frames.
  if ((furthest - 2) * 8 > match.state.fright.half_steps_left) return std::nullopt;
  return (steps * 14 + (ghosts_ - match.state.fright.ghosts_eaten) * 25) * tenths;
}

/// How far everyone is from meeting at an energizer. The longer the fright, the looser the herd may be.
int PerfectEvaluator::herding_cost(const ArcadeMatch& match, const Cast& cast, Tile player) const {
  const int slack = board_->level(start_.level).fright_half_steps / 50;
  int best = 9999;
  for (const Tile energizer : board_->maze->energizer_tiles()) {
    if (match.state.food.at(*board_->maze, energizer) == Food::none) continue;
    int cost = 2 * std::max(distances_->between(player, energizer) - 2, 0);
    for (const Figure& ghost : cast.ghosts()) {
      const int away = distances_->between(board_->maze->nearest_cell(ghost.tile), energizer) +
                       (ghost.indoors || ghost.look == Look::eyes ? 8 : 0);
      cost += std::max(away - slack, 0);
    }
    best = std::min(best, cost);
  }
  return best * weights_.herding;
}

Evaluation PerfectEvaluator::operator()(const ArcadeMatch& match, const Cast& cast, Events events) {
  const arcade::State& state = match.state;
  const Maze& maze = *board_->maze;
  const Tile player = maze.nearest_cell(cast.player().tile);
  const Tile fruit_spot = board_->fruit_cell();

  // The score tells whether anything has been missed: it must be just what was on offer so far.
  const int energizers_eaten = energizers_at_start_ - energizers_left(match);
  const bool chasing = hunts_ && state.fright.on() && state.fright.ghosts_eaten < ghosts_;
  const int fruits_eaten = state.fruit.appeared - (state.fruit.showing() ? 1 : 0);
  const int for_ghosts = hunts_ ? (energizers_eaten - (chasing ? 1 : 0)) * chain_points(ghosts_) +
                                      (chasing ? chain_points(state.fright.ghosts_eaten) : 0)
                                : 0;
  const int fruit_points = (fruits_eaten - start_.fruit.appeared) * board_->level(start_.level).fruit_points;
  if (state.score - start_.score != food_points(match) + for_ghosts + fruit_points) return {};

  const bool all_taken = state.food.empty() && fruits_eaten == fruits_ && !chasing;
  if (events.has(Event::caught) || events.has(Event::level_cleared))
    return {all_taken ? Evaluation::Kind::solved : Evaluation::Kind::lost};
  // What the machine does with a ghost that is reversed into a dead end on a slow tile is unknown, so stay clear of it.
  const auto near_slow_tiles = [&](const Figure& ghost) {
    const Tile tile = ghost.tile + board_->origin;
    return tile.x <= 6 && tile.y >= 14 && tile.y <= 20;
  };
  if (split_screen_ && events.has(Event::energizer_eaten) && std::ranges::any_of(cast.ghosts(), near_slow_tiles))
    return {};

  Evaluation evaluation{Evaluation::Kind::open, (match.counters.play_ticks - start_ticks_) * tenths,
                        bucket_of(state.food, player) + static_cast<std::uint64_t>(fruits_eaten)};
  if (all_taken) {
    int nearest = 99;
    for (const Figure& ghost : cast.ghosts()) nearest = std::min(nearest, squared_distance(ghost.tile, player));
    evaluation.cost += nearest;
    return evaluation;
  }
  const int step_cost =
      8 * 16 * tenths / board_->level(start_.level).pace.player.pixels_in_16_frames() - 6;  // Less what corners save.

  const std::optional<Tile> waypoint = state.fruit.showing() ? std::optional(fruit_spot) : std::nullopt;
  evaluation.cost += std::int64_t{tour_.steps_left(state.food, player, waypoint)} * step_cost +
                     std::int64_t{board_->dots_to_clear - state.dots_eaten} * weights_.dot;
  // Fruit is paid for in advance. Otherwise the search would shy away from the dot that brings it.
  evaluation.cost +=
      ((fruits_ - state.fruit.appeared) * weights_.fruit_to_come + (fruits_ - fruits_eaten) * weights_.fruit_uneaten) *
      std::int64_t{step_cost};
  if (state.fruit.showing()) {
    // Its last second is of uncertain length, and a pattern must work whatever the clock.
    const int frames_left = (state.fruit.seconds_left - 1) * 60 - state.clock.frame;
    const int frames_away = distances_->between(player, fruit_spot) * step_cost / tenths;
    if (frames_away > frames_left) return {};
    evaluation.cost += std::max(frames_away + 120 - frames_left, 0) * std::int64_t{3};
  }
  if (!hunts_) return evaluation;

  evaluation.stage = 2 * energizers_eaten - (chasing ? 1 : 0);
  if (!chasing) {
    if (energizers_eaten < energizers_at_start_) evaluation.cost += herding_cost(match, cast, player);
    return evaluation;
  }
  const std::optional<int> chase = chase_cost(match, cast, player);
  if (!chase) return {};
  evaluation.cost += *chase - state.fright.half_steps_left * tenths / 2;
  evaluation.bucket += state.fright.ghosts_eaten;
  return evaluation;
}

}  // namespace wakka
