#include "games/shared/round.hpp"

#include "games/shared/points.hpp"

namespace wakka {

void Round::add_points(int points, const RoundRules& rules, Events& events) {
  if (score < rules.extra_life_score && score + points >= rules.extra_life_score) {
    ++lives;
    events.add(Event::extra_life);
  }
  score += points;
}

void Round::eat(Food food, int fright_length, const RoundRules& rules, Events& events) {
  const bool energizer = food == Food::energizer;
  add_points(energizer ? energizer_points : dot_points, rules, events);
  events.add(energizer ? Event::energizer_eaten : Event::dot_eaten);
  if (energizer) {
    fright_ticks = fright_length;
    ghosts_eaten = 0;
  }
  if (--food_left > 0) return;
  events.add(Event::level_cleared);
  pause(Phase::cleared, rules.pauses.cleared);
}

void Round::eat_fruit(int points, Spot spot, const RoundRules& rules, Events& events) {
  add_points(points, rules, events);
  events.add(Event::fruit_eaten);
  popup_points = points;
  popup_spot = spot;
  popup_ticks = rules.pauses.ready;
}

void Round::eat_ghost(Spot spot, const RoundRules& rules, Events& events) {
  popup_points = ghost_points(ghosts_eaten++);
  popup_spot = spot;
  popup_ticks = 1;
  add_points(popup_points, rules, events);
  events.add(Event::ghost_eaten);
  pause(Phase::ghost_eaten, rules.pauses.ghost_eaten);
}

void Round::lose_life(const RoundRules& rules, Events& events) {
  events.add(Event::caught);
  pause(Phase::dying, rules.pauses.dying);
}

Round::Due Round::continue_pause(const RoundRules& rules, Events& events) {
  if (phase == Phase::over) return Due::nothing;
  --pause_ticks;
  if (phase == Phase::dying && pause_ticks == rules.pauses.dying * 3 / 4) events.add(Event::folding_up);
  if (pause_ticks > 0) return Due::nothing;
  if (phase == Phase::ghost_eaten || phase == Phase::ready) {
    phase = Phase::play;
    return Due::nothing;
  }
  const bool died = phase == Phase::dying;
  if (died && !rules.endless_lives && --lives == 0) {
    phase = Phase::over;
    events.add(Event::game_over);
    return Due::nothing;
  }
  level += died ? 0 : 1;
  life_ticks = fright_ticks = popup_ticks = 0;
  events.add(Event::life_started);
  pause(Phase::ready, rules.pauses.ready);
  return died ? Due::new_life : Due::new_level;
}

void Round::describe(const RoundRules& rules, int warning_ticks, Scene& scene) const {
  scene.fright_ending = fright_ticks < warning_ticks;
  if (phase == Phase::ready) scene.banner = Banner::ready;
  if (phase == Phase::over) scene.fold_player(Scene::gone);
  if (phase == Phase::ghost_eaten) scene.cast.player().look = Look::hidden;
  if (phase <= Phase::ghost_eaten && popup_ticks > 0) scene.popups.push_back({popup_spot, popup_points, playing()});
  if (playing()) {
    const int total = scene.maze->food_count();
    scene.ambience = fright_ticks > 0 ? Ambience::fright : siren_for(total - food_left, total);
    if (std::ranges::count(scene.cast.ghosts(), Look::eyes, &Figure::look) > 0) scene.ambience = Ambience::eyes;
  }
  // Both stand still for their first quarter.
  const int length = phase == Phase::dying ? rules.pauses.dying : rules.pauses.cleared;
  const int past_the_stillness = (length * 3 / 4 - pause_ticks) * 200 / length;
  if (phase == Phase::dying && past_the_stillness >= 0) scene.fold_player(past_the_stillness);
  if (phase == Phase::cleared && past_the_stillness >= 0) {
    scene.hide_ghosts();
    scene.walls_lit = past_the_stillness / 25 % 2 == 0;
  }
}

Round Round::position(std::size_t ghosts, int last_release) const {
  Round kept = *this;
  kept.life_ticks = ghosts == 0 ? 0 : std::min(life_ticks, last_release);
  if (ghosts == 0) kept.fright_ticks = 0;
  if (kept.fright_ticks == 0) kept.ghosts_eaten = 0;
  kept.popup_ticks = kept.popup_points = 0;
  kept.popup_spot = {};
  return kept;
}

}  // namespace wakka
