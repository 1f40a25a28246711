#pragma once

// What an `Environment` does in each step. It is in a header so that a loop over many can be compiled as one piece.

#include "agents/learning/environment.hpp"

namespace wakka {

inline int Environment::sticky_ticks(Input action) {
  const TaskOptions& options = task_->options;
  // One draw does for the whole step: the last action sticks for n ticks or more with the nth power of the chance.
  ++episode_.sticky_draws;
  const double drawn = static_cast<double>(Random(episode_.last_seed, ~episode_.sticky_draws).next() >> 11U) * 0x1p-53;
  int ticks = 0;
  double chance = 1;
  for (int tick = 0; tick < options.frame_skip; ++tick) {
    chance *= options.stickiness;
    ticks += static_cast<int>(drawn < chance);
  }
  return ticks * static_cast<int>(action != episode_.held);
}

template <class SomeMatch, class Sticks>
Events Environment::play(SomeMatch& match, Sticks actions) {
  const TaskOptions& options = task_->options;
  Events events;
  const auto hold = [&](Input input, int most_ticks) {
    Inputs inputs = actions;
    inputs.set(player_seat, input);
    const bool steers_ghosts = std::is_same_v<Sticks, Inputs> && match.status().playing;
    const HoldResult held = steers_ghosts ? HoldResult{1, match.step(inputs)} : match.hold(input, most_ticks);
    if (options.logs_inputs) game_.log.add(steers_ghosts ? inputs : input, held.ticks);
    events.add(held.events);
    return held.ticks;
  };

  const Input action = Inputs(actions).player();
  const int stuck = options.stickiness > 0 ? sticky_ticks(action) : 0;
  const auto is_cut_short = [&] { return events.has(Event::caught) || events.has_any(options.ends_on); };
  for (int tick = 0; tick < options.frame_skip && match.status().playing && !is_cut_short();) {
    if (tick >= stuck) episode_.held = action;
    tick += hold(episode_.held, (tick < stuck ? stuck : options.frame_skip) - tick);
  }
  // The arcade game's pause begins one tick after the last dot. A pause's last tick can be one of play.
  if (match.status().food_left == 0 && !match.status().over) hold(episode_.held, 1);
  constexpr int longer_than_any_pause = 1000;
  while (!match.status().playing && !match.status().over) hold(episode_.held, longer_than_any_pause);
  episode_.terminated = match.status().over || events.has_any(options.ends_on);
  return events;
}

template <class SomeMatch, class Sticks>
Transition Environment::step(SomeMatch& match, Sticks actions) {
  if (episode_.ended()) return {};
  const std::int64_t score_before = match.status().score;
  const Events events = play(match, actions);
  actions_.add(Inputs(actions).player());
  episode_.truncated = ++episode_.steps == task_->options.most_steps;
  return {Moment::next_step, events, match.status().score - score_before};
}

template <class SomeMatch>
Directions Environment::allowed(const SomeMatch& match) const {
  const TaskOptions& options = task_->options;
  const bool may_stick = options.stickiness > 0 && options.frame_skip > 1;
  const Directions pushes =
      match.pushes_that_count({options.frame_skip, may_stick ? episode_.held : Input::none, ways_from_start_});
  // On level 256 he can get stuck in a wall, and an agent that only ever pushes must still have a choice.
  return pushes.empty() ? every_direction : pushes;
}

template <class SomeMatch>
Report Environment::report(const SomeMatch& match, const Transition& transition, const ObservationRoom& room) {
  if (room.first != nullptr) task_->observer.write(game_.game, match, memory_.get(), transition.moment, room);
  return {.reward = transition.reward,
          .terminated = episode_.terminated,
          .truncated = episode_.truncated,
          .status = match.status(),
          .allowed = allowed(match),
          .events = transition.events,
          .maze_index = episode_.maze_index,
          .maze_seed = episode_.maze_seed};
}

}  // namespace wakka
