#pragma once

// One player runs and scores, and the others hunt him as ghosts. Whoever catches him gets a bounty and runs next.
// Each round is on a full board, and the first to reach the target wins.

#include <algorithm>

#include "core/random.hpp"
#include "games/contest/contest.hpp"
#include "games/match.hpp"

namespace wakka::versus {

inline constexpr std::chrono::milliseconds countdown_time{2400};
inline constexpr std::chrono::seconds longest_round{30};
inline constexpr std::chrono::milliseconds ending_time{1600};

/// 3, 2 or 1 while a round is starting, and otherwise 0.
int countdown(const Contest& contest, Micros tick_time);

/// Ghosts leave the house in their order, so the first go to those who are furthest behind.
void give_out_seats(Contest& contest);

/// Chooses the next runner: the player whose ghost has made the catch, or else the hunter who is furthest behind.
void end_round(Contest& contest, Contest::Ending ending, std::optional<std::size_t> catching_ghost, int bounty);

template <class SomeMatch>
Events play(Contest& contest, SomeMatch& match, int target, Inputs inputs) {
  using enum Contest::Ending;
  constexpr int bounty = SomeMatch::Rules::info.versus.bounty;
  const std::int64_t before = match.status().score;
  Events events = match.step(inputs);
  for (const Event of_lives : {Event::extra_life, Event::life_started, Event::game_over}) events.remove(of_lives);
  contest.scores[contest.runner] += match.status().score - before;
  contest.round_ticks += match.status().playing ? 1 : 0;

  const bool runner_has_won = contest.scores[contest.runner] >= target;
  if (events.has(Event::caught) && !runner_has_won) {
    end_round(contest, caught, match.rules->catcher(match.state), bounty);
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
  match.rules->reseed(match.state, Random(seed, static_cast<std::uint64_t>(contest.round)).next());
}

}  // namespace wakka::versus
