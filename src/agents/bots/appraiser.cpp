#include "agents/bots/appraiser.hpp"

// The weights in this file were chosen by trying others on the games' own mazes.

namespace wakka {
namespace {

std::int64_t value_of(std::int64_t points, const Stakes& stakes) { return points * dot_value / stakes.dot_points; }

}  // namespace

Appraisal Appraiser::start(const MazePtr& maze, const Position& position, int hunger) {
  if (maze != maze_) {
    maze_ = maze;
    nearby_.use(maze);
    visits_.use(*maze);
    flooded_food_.reset();
  }
  const Tile cell = maze->nearest_cell(position.cast.player().tile);
  note_visit(cell, position);
  first_tick_ = position.tick;
  hunger_ = hunger;
  travelling_ = nearby_.steps_to_food(cell, position.food) == NearbyDistances::far;
  if (travelling_ && flooded_food_ != position.food) flood_from(position.food);
  return {.score = position.status.score, .cell = cell, .steps_to_food = steps_to_food(cell, position.food)};
}

Appraisal Appraiser::after(const Appraisal& before, const FoodSet& food_before, const Position& position,
                           Events events) {
  Appraisal now{.score = position.status.score};
  std::int64_t gain = value_of(now.score - before.score, position.stakes);
  if (events.has(Event::energizer_eaten)) gain -= value_of_keeping_an_energizer(position);
  if (events.has(Event::level_cleared)) {
    gain += 20 * dot_value;  // For the fresh board. The line ends here, while others go on earning.
  } else {
    now.cell = maze_->nearest_cell(position.cast.player().tile);
    now.steps_to_food = steps_to_food(now.cell, position.food);
    now.prospects = ghost_prospects(now.cell, position) + fruit_prospects(now.cell, position);
    gain += route_value(before, now, food_before, position.food);
    // This ends dithering, and stand-offs too: he walks somewhere else, and a ghost that guards the food follows him.
    gain -= dot_value * visits_.count(now.cell);
    if (guessing_) gain -= danger(now.cell, position.cast);
  }
  // One who keeps thinking again must want his points soon, or he will always put them off.
  const std::int64_t half_life = std::int64_t{guessing_ ? 12 : 30} * ticks_per_cell_;
  const std::int64_t weight = 1024 * half_life / (half_life + position.tick - first_tick_);
  now.earned = before.earned + gain * weight / 1024;
  now.prospects = now.prospects * weight / 1024;
  return now;
}

void Appraiser::note_visit(Tile cell, const Position& position) {
  if (position.status.score != score_) visits_.clear();
  score_ = position.status.score;
  // Thinking twice on the way through a cell is one visit.
  if (position.tick / ticks_per_cell_ != first_tick_ / ticks_per_cell_) visits_.add(cell);
}

void Appraiser::flood_from(const FoodSet& food) {
  std::vector<Tile> goals;
  food.for_each([&](std::size_t number) { goals.push_back(maze_->food_tiles()[number]); });
  way_to_food_ = Distances(*maze_, goals, Walker::player);
  flooded_food_ = food;
}

int Appraiser::steps_to_food(Tile cell, const FoodSet& food) {
  const int steps = nearby_.steps_to_food(cell, food);
  return steps == NearbyDistances::far && travelling_ ? way_to_food_[cell] : steps;
}

/// A step towards food is worth something, though less than a dot. A dot is worth more if it is the last of a row, and
/// less if eating it cuts a row in two, because every row that is left takes a walk of its own.
std::int64_t Appraiser::route_value(const Appraisal& before, const Appraisal& now, const FoodSet& food_before,
                                    const FoodSet& food) {
  const Maze& maze = *maze_;
  const auto eaten = [&](Tile cell) { return food_before.at(maze, cell) != food.at(maze, cell); };
  const auto approach = [&](int steps) { return dot_value * 6 / 10 * std::clamp(steps - now.steps_to_food, -1, 1); };
  const auto tidiness = [&](Tile cell) {
    const auto neighbours = std::ranges::count_if(all_directions, [&](Direction way) {
      return maze.exits(cell).has(way) && food.at(maze, maze.neighbour(cell, way)) != Food::none;
    });
    return dot_value / 2 * (1 - std::min<std::int64_t>(neighbours, 2));
  };
  // Some games eat at a cell's centre, as the player sets off for the next, and others on entering a cell.
  if (eaten(before.cell)) return tidiness(before.cell) + approach(steps_to_food(before.cell, food));
  return eaten(now.cell) ? tidiness(now.cell) : approach(before.steps_to_food);
}

/// An energizer is charged for at a fair share of the ghosts' points, so he waits to eat it until they are near enough
/// to give more. The charge falls as he waits, and is less where fright is short or energizers are plentiful.
std::int64_t Appraiser::value_of_keeping_an_energizer(const Position& position) const {
  constexpr int long_fright = 40;  // In cells, as is the next.
  constexpr int patience = 30;
  constexpr int food_for_each = 20;  // With less for each energizer, they are plentiful.
  const Stakes& stakes = position.stakes;
  std::int64_t points = 0;
  for (std::size_t ghost = 0; ghost < position.cast.ghosts().size(); ++ghost) points += stakes.ghost_points[ghost];

  std::int64_t value = value_of(points, stakes) * 45 / 100;
  value = value * std::min(stakes.fright_ticks / ticks_per_cell_, long_fright) / long_fright;
  const int energizers = maze_->food_count() - maze_->dot_count();
  value = value * maze_->food_count() / std::max(food_for_each * energizers, maze_->food_count());
  value = std::max<std::int64_t>(value - 10 * dot_value, 0);  // What he could have eaten meanwhile.
  return value * std::max(patience - hunger_, 0) / patience;
}

/// Imagines a chase of the edible ghosts, each time the nearest, which stops where it has paid best. A ghost counts for
/// more of its points the nearer it is and the more fright there is to spare.
std::int64_t Appraiser::ghost_prospects(Tile cell, const Position& position) {
  const Stakes& stakes = position.stakes;
  if (stakes.fright_ticks_left == 0) return 0;
  std::array<Tile, max_ghosts> prey;
  std::size_t count = 0;
  for (const Figure& ghost : position.cast.ghosts()) {
    if (ghost.edible && !ghost.indoors) prey[count++] = maze_->nearest_cell(ghost.tile);
  }
  std::int64_t value = 0;
  std::int64_t best = 0;
  int walked = 0;
  for (std::size_t eaten = stakes.ghosts_eaten; count > 0; ++eaten) {
    std::pair<int, std::size_t> nearest{NearbyDistances::far, 0};
    for (std::size_t at = 0; at < count; ++at) nearest = std::min(nearest, {nearby_.steps(cell, prey[at]), at});
    const auto [steps, which] = nearest;
    walked += steps;
    // In tenths of a cell. Some ghosts come his way, so a chase tends to be a little shorter than it looks.
    const int spare = stakes.fright_ticks_left * 10 / ticks_per_cell_ - walked * 8;
    if (spare <= 0 || steps == NearbyDistances::far) break;
    const std::int64_t full = value_of(stakes.ghost_points[std::min(eaten, max_ghosts - 1)], stakes);
    value += full * 9 / 10 * spare / (spare + 50) * 60 / (60 + walked);
    best = std::max(best, value - dot_value * 8 / 10 * walked);
    cell = prey[which];
    prey[which] = prey[--count];
  }
  return best;
}

/// Each step to the fruit costs half a dot. For a rich fruit it costs more, so that the pull is stronger.
std::int64_t Appraiser::fruit_prospects(Tile cell, const Position& position) {
  const Figure* fruit = position.cast.fruit();
  if (fruit == nullptr) return 0;
  const int steps = nearby_.steps(cell, maze_->nearest_cell(fruit->tile));
  const std::int64_t value = value_of(position.stakes.fruit_points, position.stakes) * 8 / 10;
  return std::max<std::int64_t>(value - steps * std::max(dot_value / 2, value / 80), 0);
}

std::int64_t Appraiser::danger(Tile cell, const Cast& cast) {
  std::int64_t charge = 0;
  for (const Figure& ghost : cast.ghosts()) {
    const int apart = squared_distance(ghost.spot, cast.player().spot) / (spots_per_cell * spots_per_cell);
    // One that is behind a wall is harmless.
    if (ghost.dangerous() && apart < 3 && nearby_.steps(cell, maze_->nearest_cell(ghost.tile)) <= 4)
      charge += dot_value / 2 / (1 + apart * apart);
  }
  return charge;
}

}  // namespace wakka
