// What there is to see of Chomper. A pass stays on show while its beeps and animations play.

#include "games/chomper/rules.hpp"

namespace wakka::chomper {
namespace {

using Millis = std::chrono::milliseconds;

constexpr Millis flash_time{320};
constexpr Millis scripted_chase{2700};

/// What follows a pass, in order, before the player's time to move.
struct Interlude {
  Millis beeps{};
  Millis tune{};  ///< Of a death, or of the chase between levels.
  Millis drawing{};
};

Interlude interlude_after(Events events, bool faithful) {
  Interlude interlude;
  for (const auto& [event, length] : {std::pair{Event::dot_eaten, 50},
                                      {Event::energizer_eaten, 200},
                                      {Event::fruit_appeared, 500},
                                      {Event::fruit_eaten, 200},
                                      {Event::ghost_eaten, 200},
                                      {Event::second_ghost_eaten, 100}}) {
    if (faithful && events.has(event)) interlude.beeps += Millis{length};
  }
  // The interpreter takes its time between beeps. The repaired game does not.
  if (events.has(Event::caught)) interlude.tune = Millis{faithful ? 4300 : 2550};
  if (events.has(Event::level_cleared)) interlude.tune = faithful ? Millis{5200} : scripted_chase;
  if (events.has(Event::life_started)) interlude.drawing = Millis{faithful ? 2100 : 1050};
  return interlude;
}

void show_the_catch(const LastPass& shown, bool lit, Scene& scene) {
  Figure& player = scene.cast.player();
  player.spot = centre_of(shown.player);
  player.facing = shown.facing;
  player.look = lit ? Look::flashing : Look::frightened;
  for (Figure& ghost : scene.cast.ghosts()) {
    ghost.spot = centre_of(shown.ghosts[ghost.number]);
    if (ghost.spot == player.spot) ghost.look = Look::hidden;
  }
}

void show_the_defects(const LastPass& shown, Scene& scene) {
  scene.theme = "chomper-faithful";
  scene.board.score = shown.score;
  scene.board.lives = shown.lives;
  scene.board.high_score_lags = true;
  for (Figure& figure : scene.cast.all()) {
    const bool just_eaten = figure.role == Role::ghost &&
                            shown.events.has(figure.number == 0 ? Event::ghost_eaten : Event::second_ghost_eaten);
    if (just_eaten || (figure.role == Role::fruit && shown.cherry == CherryInk::unseen)) figure.look = Look::hidden;
    if (figure.role == Role::fruit && shown.cherry == CherryInk::white) figure.look = Look::frightened;
  }
}

}  // namespace

Cast Rules::cast(const State& state) const {
  Cast cast({.facing = state.facing, .heading = state.facing, .spot = centre_of(state.player), .tile = state.player});
  for (std::size_t ghost = 0; ghost < board(state).ghost_count; ++ghost) {
    cast.add({.role = Role::ghost,
              .number = static_cast<std::uint8_t>(ghost),
              .look = state.frightened ? Look::frightened : Look::normal,
              .edible = state.count < fright_passes_,
              .spot = centre_of(state.ghosts[ghost]),
              .tile = state.ghosts[ghost]});
  }
  const Tile cherry = maze(state)->fruit_spot().tile;
  if (state.cherry) cast.add({.role = Role::fruit, .spot = centre_of(cherry), .tile = cherry});
  return cast;
}

Micros Rules::duration(const State& state) const {
  const Interlude interlude = interlude_after(state.shown.events, faithful_);
  // The ghosts start two passes away, which at the brisk pace is no time to find oneself.
  const Millis to_get_ready{state.shown.just_placed && !faithful_ ? 900 : 0};
  return interlude.beeps + interlude.tune + interlude.drawing + to_get_ready + Millis{pass_ms_};
}

void Rules::describe(const State& state, Micros elapsed, Scene& scene) const {
  const Interlude interlude = interlude_after(state.shown.events, faithful_);
  const Micros into_tune = std::max<Micros>(elapsed - interlude.beeps, {});
  scene.time = state.count * Millis{pass_ms_} + elapsed;
  scene.fright_ending = state.count >= fright_passes_ - 8;
  const bool lit = scene.time / flash_time % 2 == 1;
  for (Figure& ghost : scene.cast.ghosts()) {
    if (state.frightened && lit) ghost.look = Look::flashing;
  }
  if (faithful_) show_the_defects(state.shown, scene);
  scene.interlude = into_tune < interlude.tune + interlude.drawing;
  if (into_tune < interlude.tune && state.shown.events.has(Event::level_cleared)) {
    scene.show = "chase";
    scene.show_time = scene.time = into_tune * scripted_chase.count() / interlude.tune.count();
  } else if (into_tune < interlude.tune || state.lives == 0) {
    show_the_catch(state.shown, lit, scene);
    if (into_tune < interlude.tune) scene.banner = Banner::none;
  } else if (into_tune < interlude.tune + interlude.drawing) {
    scene.rows_drawn = 1 + static_cast<int>((into_tune - interlude.tune) * scene.maze->height() / interlude.drawing);
  }
}

void Rules::present(const State& state, Scene& scene) const {
  if (!faithful_) return;
  scene.variant = "listing";
  // The listing prints its tunnel mouths as slashes.
  scene.maze->for_each_tile([&](Tile tile) {
    if (board(state).mouths[tile] == 0) return;
    const Spot half{spots_per_cell / 4, tile.x == 0 ? -spots_per_cell / 4 : spots_per_cell / 4};
    scene.marks.push_back({Mark::Shape::line, Ink::plain, centre_of(tile) - half, centre_of(tile) + half});
  });
}

}  // namespace wakka::chomper
