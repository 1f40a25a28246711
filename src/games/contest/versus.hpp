#pragma once

// One player runs and scores, and the others hunt him as ghosts. Whoever catches him gets a bounty and runs next.
// Each round is on a full board, and the first to reach the target wins.

#include <algorithm>

#include "core/random.hpp"
#include "games/contest/contest.hpp"
#include "games/shared/match.hpp"

namespace wakka::versus {

inline constexpr std::chrono::milliseconds countdown_time{2400};
inline constexpr std::chrono::seconds longest_round{30};
inline constexpr std::chrono::milliseconds ending_time{1600};

/// None unless a round is starting.
inline Micros time_to_start(const Contest& contest, Micros tick_time) {
  return contest.phase == Contest::Phase::starting ? contest.still_ticks * tick_time : Micros{};
}
/// 3, 2 or 1 for the time that a countdown has left, and 0 for none.
constexpr int count_for(Micros left) { return std::min(ticks_for(left, countdown_time / 3), 3); }

/// Ghosts leave the house in their order, so the first go to those who are furthest behind.
void give_out_seats(Contest& contest);

/// The ghost of the hunter who has the credit for a catch. That of a ghost which is nobody's goes to the nearest
/// hunter, if he is close enough to have cornered the runner.
std::optional<std::size_t> credited_ghost(const Contest& contest, const Cast& cast, std::size_t catcher, int reach);

/// Chooses the next runner: the player with the credit for the catch, or else the hunter who is furthest behind.
void end_round(Contest& contest, Contest::Ending ending, std::optional<std::size_t> credited, int bounty);

template <class SomeMatch>
Events play(Contest& contest, SomeMatch& match, int target, Inputs inputs) {
  using enum Contest::Ending;
  constexpr int bounty = SomeMatch::Rules::info.versus.bounty;
  const std::int64_t before = match.status().score;
  const Cast cast = match.cast();  // A catch may put everyone back on their starts.
  Events events = match.step(inputs);
  for (const Event of_lives : {Event::extra_life, Event::life_started, Event::game_over}) events.remove(of_lives);
  contest.scores[contest.runner] += match.status().score - before;
  contest.round_ticks += match.status().playing ? 1 : 0;

  const bool runner_has_won = contest.scores[contest.runner] >= target;
  if (events.has(Event::caught) && !runner_has_won) {
    end_round(contest, caught,
              credited_ghost(contest, cast, match.rules->catcher(match.state), SomeMatch::Rules::info.versus.reach),
              bounty);
  } else if (events.has(Event::level_cleared)) {
    end_round(contest, cleared, std::nullopt, bounty);
  } else if (contest.round_ticks >= ticks_for(longest_round, match.tick_time())) {
    end_round(contest, time_up, std::nullopt, bounty);
  }
  if (contest.ending != none) contest.stand_still(Contest::Phase::ending, ticks_for(ending_time, match.tick_time()));
  if (std::ranges::max(contest.scores) >= target) {
    contest.phase = Contest::Phase::over;
    events.add(Event::game_over);
  }
  contest.stood_still = contest.phase != Contest::Phase::play;
  return events;
}

/// `fresh` is the board as the game began. Every round has luck of its own.
template <class SomeMatch>
void start_round(Contest& contest, SomeMatch& match, const SomeMatch& fresh, std::uint64_t seed) {
  contest.begin_round(ticks_for(countdown_time, match.tick_time()));
  give_out_seats(contest);
  match.state = fresh.state;
  match.minds = fresh.minds;
  if constexpr (requires { match.rules->give_head_start(match.state); }) match.rules->give_head_start(match.state);
  match.reseed(Random(seed, static_cast<std::uint64_t>(contest.round)).next());
}

}  // namespace wakka::versus
