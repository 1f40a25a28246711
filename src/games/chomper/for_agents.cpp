// What bots and environments ask of this game. `Match` says what each answer means.

#include "games/chomper/rules.hpp"
#include "games/shared/way_ahead.hpp"

namespace wakka::chomper {

/// A push against a wall only turns his face. A new level begins without a pause.
Directions Rules::pushes_that_count(const State& state, const ComingStep& step) const {
  if (step.ticks > 1 && status(state).food_left <= step.ticks) return every_direction;
  if (step.sticking == Input::none) return board(state).exits(state.player);
  return WayAhead(board(state), state.player, direction_of(step.sticking), step.ticks - 1).ways;
}

void Rules::add_position(State state, Hasher& hasher) const {
  state.seed = 0;
  state.shown = {};
  state.facing = {};
  state.count = std::min<std::int64_t>(state.count, fright_passes_);
  if (board(state).ghost_count == 0) {
    state.count = 0;
    state.frightened = false;
  }
  hasher(state);
}

Stakes Rules::stakes(const State& state) const {
  return {.dot_points = 1,
          .fruit_points = bonus_points,
          .ghost_points = {bonus_points, bonus_points, bonus_points, bonus_points},
          .fright_ticks_left = fright_left(state),
          .fright_ticks = fright_passes_};
}

}  // namespace wakka::chomper
