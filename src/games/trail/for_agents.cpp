// What bots and environments ask of this game. `Match` says what each answer means.

#include "games/trail/rules.hpp"

namespace wakka::trail {

/// He stops at a cell's centre with the stick at rest, and any push at all carries him straight on.
Directions Rules::pushes_that_count(const State& state, const ComingStep& step) const {
  const Mover& player = state.player;
  Directions ways = maze(state)->exits(player.cell);
  const int reach = step.ticks * player_speed;
  if (player.to_go > 0 && player.to_go <= reach && ways.has(player.heading)) return every_direction;
  if (step.sticking == Input::none || !ways.has(direction_of(step.sticking))) return ways;

  // The last action may set him off for another cell, and then he can turn back.
  const bool turns_him_back = player.to_go > 0 && step.sticking == push(opposite(player.heading));
  if (cell_length + (turns_him_back ? -player.to_go : player.to_go) <= reach) return every_direction;
  if (turns_him_back || player.to_go <= reach) ways.add(opposite(direction_of(step.sticking)));
  return ways;
}

void Rules::add_position(const State& state, Hasher& hasher) const {
  const std::size_t ghosts = cast(state).ghosts().size();
  Mover player = state.player;
  if (player.to_go == 0) player.heading = {};
  hasher(state.round.position(ghosts, release_tick(state.round.level, max_ghosts - 1)), player, state.food);
  for (Ghost ghost : std::span(state.ghosts).first(ghosts)) {
    ghost.last_method = {};
    hasher(ghost);
  }
  if (ghosts > 0) hasher(state.history);
}

Stakes Rules::stakes(const State& state) const {
  return {.ghosts_eaten = state.round.ghosts_eaten,
          .fright_ticks_left = state.round.fright_ticks,
          .fright_ticks = bonus_ticks(state.round.level, house_)};
}

}  // namespace wakka::trail
