#include "agents/course/position_key.hpp"

#include "core/fields.hpp"

namespace wakka {
namespace {

// Each of these takes a copy of a state, and blanks out what does not count.

void add_position(Hasher& hasher, arcade::State state, std::size_t ghosts) {
  state.cornering = {};
  state.fright.flash_counter = state.fruit.points_shown_seconds = 0;
  state.fright.white = false;
  if (ghosts == 0) {
    state.ghosts = {};
    state.house = {};
    state.mode_timer = state.period = 0;
    if (state.phase == arcade::Phase::play && !state.fruit.showing()) state.clock = {};
  }
  hasher(state);
}

Round what_counts_of(Round round, std::size_t ghosts, int last_release) {
  round.life_ticks = ghosts == 0 ? 0 : std::min(round.life_ticks, last_release);
  if (ghosts == 0) round.fright_ticks = 0;
  if (round.fright_ticks == 0) round.ghosts_eaten = 0;
  round.popup_ticks = round.popup_points = 0;
  round.popup_spot = {};
  return round;
}

void add_position(Hasher& hasher, const trail::State& state, std::size_t ghosts) {
  trail::Mover player = state.player;
  if (player.to_go == 0) player.heading = {};
  hasher(what_counts_of(state.round, ghosts, trail::release_tick(state.round.level, max_ghosts - 1)), player,
         state.food);
  for (trail::Ghost ghost : std::span(state.ghosts).first(ghosts)) {
    ghost.last_method = {};
    hasher(ghost);
  }
  if (ghosts > 0) hasher(state.history);
}

pocket::Mover what_counts_of(pocket::Mover mover) {
  if (mover.on_boundary()) mover = pocket::standing_on(mover.tile, mover.heading);
  mover.last_spot = {};
  return mover;
}

void add_position(Hasher& hasher, const pocket::State& state, std::size_t ghosts) {
  hasher(what_counts_of(state.round, ghosts, pocket::release_tick(state.round.level, max_ghosts - 1)),
         what_counts_of(state.player), state.food, state.fruit.visits, state.fruit.present);
  if (state.fruit.present) hasher(what_counts_of(state.fruit.mover), state.fruit.ticks_to_wander);
  for (pocket::Ghost ghost : std::span(state.ghosts).first(ghosts)) {
    ghost.mover = what_counts_of(ghost.mover);
    ghost.tiles_crossed %= 8;
    hasher(ghost);
  }
}

void add_position(Hasher& hasher, chomper::State state, std::size_t ghosts) {
  state.seed = 0;
  state.shown = {};
  state.facing = {};
  state.count = std::min<std::int64_t>(state.count, chomper::fright_passes);
  if (ghosts == 0) {
    state.count = 0;
    state.frightened = false;
  }
  hasher(state);
}

}  // namespace

std::uint64_t position_key(const Game& game) {
  Hasher hasher;
  hasher(game.info().name, game.maze()->layout_hash());
  game.visit([&](const auto& match) { add_position(hasher, match.state, match.cast().ghosts().size()); });
  if (const Contest* contest = game.contest()) hasher(*contest);
  return hasher.hash();
}

}  // namespace wakka
