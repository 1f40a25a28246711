#include "games/contest/versus.hpp"

namespace wakka::versus {
namespace {

/// Among equals, the one who comes sooner after the runner counts as further behind.
auto rank_from_behind(const Contest& contest, std::size_t player) {
  return std::pair(contest.scores[player], (player + contest.players - contest.runner) % contest.players);
}

/// From 0.
std::size_t hunters_behind(const Contest& contest, std::size_t player) {
  std::size_t count = 0;
  for (std::size_t other = 0; other < contest.players; ++other) {
    if (other != contest.runner && rank_from_behind(contest, other) < rank_from_behind(contest, player)) ++count;
  }
  return count;
}

}  // namespace

void give_out_seats(Contest& contest) {
  for (std::size_t player = 0; player < contest.players; ++player) {
    const std::size_t seat = player == contest.runner ? player_seat : seat_of_ghost(hunters_behind(contest, player));
    contest.seats[player] = static_cast<std::uint8_t>(seat);
  }
}

std::optional<std::size_t> credited_ghost(const Contest& contest, const Cast& cast, std::size_t catcher, int reach) {
  if (seat_of_ghost(catcher) < contest.players) return catcher;
  std::optional<std::size_t> nearest;
  int least = reach * reach + 1;
  for (const Figure& ghost : cast.ghosts()) {
    const int distance = squared_distance(ghost.tile, cast.player().tile);
    if (seat_of_ghost(ghost.number) >= contest.players || !ghost.dangerous() || ghost.indoors || distance >= least)
      continue;
    nearest = ghost.number;
    least = distance;
  }
  return nearest;
}

void end_round(Contest& contest, Contest::Ending ending, std::optional<std::size_t> credited, int bounty) {
  contest.ending = ending;
  contest.bounty_paid = credited.has_value();
  // Only the runner has scored since the seats were given out, so the first ghost is still the one furthest behind.
  const std::size_t seat = seat_of_ghost(credited.value_or(0));
  contest.next_runner = static_cast<std::uint8_t>(std::ranges::find(contest.seats, seat) - contest.seats.begin());
  if (contest.bounty_paid) contest.scores[contest.next_runner] += bounty;
}

}  // namespace wakka::versus
