// What bots and environments ask of this game. `Match` says what each answer means.

#include "games/arcade/arcade.hpp"

namespace wakka::arcade {

Directions Rules::exits_at(const arcade::State& state, Tile tile) const {
  return Walkways{board(state)}.exits(tile + first_tile(state));
}

Tile Rules::next_tile(const arcade::State& state, Tile tile, Direction way) const {
  return Walkways{board(state)}.next_tile(tile + first_tile(state), way) - first_tile(state);
}

void Rules::add_position(arcade::State state, Hasher& hasher) const {
  state.cornering = {};
  state.fright.flash_counter = state.fruit.points_shown_seconds = 0;
  state.fright.white = false;
  if (cast(state).ghosts().empty()) {
    state.ghosts = {};
    state.house = {};
    state.mode_timer = state.period = 0;
    if (state.phase == Phase::play && !state.fruit.showing()) state.clock = {};
  }
  hasher(state);
}

Stakes Rules::stakes(const arcade::State& state) const {
  return {.fruit_points = level(state).fruit_points,
          .ghosts_eaten = state.fright.ghosts_eaten,
          .fright_ticks_left = state.fright.half_steps_left / 2,
          .fright_ticks = level(state).fright_half_steps / 2};
}

}  // namespace wakka::arcade
