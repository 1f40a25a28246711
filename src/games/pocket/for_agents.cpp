// What bots and environments ask of this game. `Match` says what each answer means.

#include "games/pocket/rules.hpp"
#include "games/shared/way_ahead.hpp"

namespace wakka::pocket {
namespace {

/// The player crosses a tile in this many strides.
constexpr int strides_in_a_tile = 3;

int strides_to_go(const Mover& player) { return player.on_boundary() ? 0 : strides_in_a_tile - player.steps_taken; }

Mover position_of(Mover mover) {
  if (mover.on_boundary()) mover = standing_on(mover.tile, mover.heading);
  mover.last_spot = {};
  return mover;
}

}  // namespace

bool Rules::has_arrived(const State& state) const { return strides_to_go(state.player) < strides_; }

Directions Rules::pushes_that_count(const State& state, const ComingStep& step) const {
  const Mover& player = state.player;
  // A slow device's tick is two strides, and the second may be the first after a pause.
  const bool is_slow = strides_ > 1;
  const int strides = step.ticks * strides_ + (is_slow ? 1 : 0);
  const WayAhead ahead(board(state), player.tile, player.heading,
                       (strides - 1 - strides_to_go(player)) / strides_in_a_tile);
  if (ahead.can_be_left_by(step.sticking, player.heading)) return every_direction;
  return is_slow ? ahead.ways | step.ways_from_start : ahead.ways;
}

void Rules::add_position(const State& state, Hasher& hasher) const {
  const std::size_t ghosts = cast(state).ghosts().size();
  hasher(state.round.position(ghosts, release_tick(state.round.level, max_ghosts - 1)), position_of(state.player),
         state.food, state.pace, state.fruit.visits, state.fruit.present);
  if (state.fruit.present) hasher(position_of(state.fruit.mover), state.fruit.ticks_to_wander);
  for (Ghost ghost : std::span(state.ghosts).first(ghosts)) {
    ghost.mover = position_of(ghost.mover);
    ghost.tiles_crossed %= 8;
    hasher(ghost);
  }
}

Stakes Rules::stakes(const State& state) const {
  return {.fruit_points = fruit_points,
          .ghosts_eaten = state.round.ghosts_eaten,
          .fright_ticks_left = state.round.fright_ticks,
          .fright_ticks = blue_ticks(state.round.level, house_)};
}

}  // namespace wakka::pocket
