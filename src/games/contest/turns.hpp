#pragma once

// Two players take turns. Each has a whole game, which goes exactly as it would alone, and waits while the other plays.
// The machine's timing of the hand-over has not been recorded, so this one is our own.

#include <utility>

#include "games/contest/contest.hpp"
#include "games/shared/match.hpp"

namespace wakka::turns {

inline constexpr std::chrono::seconds game_over_time{2};
inline constexpr std::chrono::milliseconds ready_time{1500};

/// The turn passes once a death has been played out, if the other has a life left.
template <class SomeMatch>
Events play(Contest& contest, SomeMatch& match, const SomeMatch& waiting, Inputs inputs) {
  Events events = match.step(inputs);
  contest.scores[contest.runner] = match.status().score;
  contest.round_ticks += match.status().playing ? 1 : 0;
  if (events.has(Event::caught)) contest.ending = Contest::Ending::caught;
  if (contest.ending == Contest::Ending::none || !events.has_any(Events(Event::life_started, Event::game_over)))
    return events;

  if (waiting.status().over) {
    contest.ending = Contest::Ending::none;
    if (match.status().over) contest.phase = Contest::Phase::over;
    return events;
  }
  contest.next_runner = contest.runner == 0 ? 1 : 0;
  contest.stand_still(Contest::Phase::ending, match.status().over ? ticks_for(game_over_time, match.tick_time()) : 1);
  events.remove(Event::life_started);
  events.remove(Event::game_over);
  return events;
}

/// A board that is not in a pause of its own gets a moment to be looked at.
template <class SomeMatch>
void hand_over(Contest& contest, SomeMatch& match, SomeMatch& waiting) {
  std::swap(match.state, waiting.state);
  std::swap(match.minds, waiting.minds);
  contest.begin_round(match.status().playing ? ticks_for(ready_time, match.tick_time()) : 1);
}

}  // namespace wakka::turns
