#include "play/junction_waits.hpp"

#include <utility>

#include "play/outlook.hpp"

namespace wakka {

std::optional<Input> JunctionWaits::steer(const Game& game, Steering& steering) {
  constexpr int cells_until_stuck = 6;
  std::optional<Direction> pressed = steering.take_press();
  if (game.tick() != next_tick_) ask_again();  // It was rewound.
  next_tick_ = game.tick();
  const Figure player = game.cast().player();
  if (game.status().playing && ways_.empty()) {
    if (player.tile != cell_) enter(game, player.tile);
    const bool is_stuck = ++ticks_in_cell_ > cells_until_stuck * game.info().ticks_per_cell;
    // In some games a cell is the player's from the moment that he sets out for it.
    const bool has_arrived = tile_under(player.spot) == cell_;
    if (!way_ || is_stuck || (has_a_choice_ && has_arrived)) {
      ways_ = game.maze()->exits_even_in_a_tunnel(cell_);
      ++waits_;
      pressed.reset();  // That was pressed before the player knew of this place.
      if (is_in_danger_ || is_stuck) steering.stop();
    }
  }
  if (!ways_.empty()) {
    const std::optional<Direction> wish = pressed ? pressed : steering.follow_route(game);
    if (!wish || !ways_.has(*wish)) return std::nullopt;
    way_ = wish;
    ways_ = {};
    has_a_choice_ = false;
    ticks_in_cell_ = 0;
  }
  ++next_tick_;
  return push(way_);
}

void JunctionWaits::enter(const Game& game, Tile cell) {
  const Tile before = std::exchange(cell_, cell);
  ticks_in_cell_ = 0;
  if (!way_) return;
  const bool has_walked = game.maze()->contains(before) && game.maze()->neighbour(before, *way_) == cell;
  way_back_ = has_walked ? std::optional(opposite(*way_)) : std::nullopt;
  const Directions onward = game.maze()->exits_even_in_a_tunnel(cell).without(opposite(*way_));
  is_in_danger_ = has_a_ghost_come_near(game);
  has_a_choice_ = onward.size() != 1 || is_in_danger_;
  if (!has_a_choice_) way_ = onward.first();
}

/// One that follows is told of once. One that lies ahead is told of at every step.
bool JunctionWaits::has_a_ghost_come_near(const Game& game) {
  constexpr int near_steps = 5;
  std::bitset<max_ghosts> close;
  bool lies_ahead = false;
  for (const Outlook& outlook : look_around(game)) {
    for (const Outlook::Ghost& ghost : outlook.ghosts) {
      if (ghost.is_edible || ghost.steps > near_steps) continue;
      close.set(ghost.number);
      lies_ahead = lies_ahead || (outlook.way != opposite(*way_) && ghost.is_coming);
    }
  }
  const std::bitset<max_ghosts> before = std::exchange(near_, close);
  return (close & ~before).any() || lies_ahead;
}

}  // namespace wakka
