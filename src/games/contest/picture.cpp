// What there is to see of a contest.

#include "games/contest/picture.hpp"

#include "core/message.hpp"
#include "games/contest/versus.hpp"

namespace wakka {
namespace {

Standings standings_of(const Contest& contest, const Setup& setup) {
  Standings standings;
  for (std::size_t player = 0; player < contest.players; ++player) {
    standings.players.push_back({.name = player_name(setup, player),
                                 .score = contest.scores[player],
                                 .runs = player == contest.runner,
                                 .leads = player == contest.leader()});
  }
  if (contest.phase == Contest::Phase::over) {
    const std::optional<std::size_t> winner = contest.leader();
    standings.news = {{verdict_of(contest, setup), winner ? player_ink(*winner) : Ink::plain}};
  }
  return standings;
}

std::vector<Standings::Line> news_of_ending(const Contest& contest, const Setup& setup, int bounty) {
  const std::string runner = player_name(setup, contest.runner);
  const std::string next = player_name(setup, contest.next_runner);
  const Ink next_ink = player_ink(contest.next_runner);
  if (contest.bounty_paid) return {{tr("{0} GOT {1}", next, runner), next_ink}, {concat('+', bounty), next_ink}};
  if (contest.ending == Contest::Ending::caught) return {{tr("A GHOST GOT {0}", runner)}};
  return {{contest.ending == Contest::Ending::cleared ? tr("{0} ATE IT ALL", runner) : tr("{0} GOT AWAY", runner),
           player_ink(contest.runner)}};
}

}  // namespace

void describe_turns(const Contest& contest, const Setup& setup, const std::array<Status, 2>& statuses, Scene& scene) {
  Standings& standings = scene.standings.emplace(standings_of(contest, setup));
  for (std::size_t player = 0; player < statuses.size(); ++player) {
    const Status& own = statuses[player];
    standings.players[player].detail = own.over ? tr_as("of the game", "out") : concat('L', own.level, " x", own.lives);
  }
  if (contest.phase == Contest::Phase::starting && scene.banner == Banner::none) scene.banner = Banner::ready;
  const bool is_out = contest.phase == Contest::Phase::ending && statuses[contest.runner].over;
  if (contest.phase != Contest::Phase::over && (contest.round_ticks == 0 || is_out))
    standings.news = {{tr("PLAYER {0}", contest.runner + 1), player_ink(contest.runner)}};
}

void describe_versus(const Contest& contest, const Setup& setup, const GameInfo& game, Micros tick_time, Scene& scene) {
  Standings& standings = scene.standings.emplace(standings_of(contest, setup));
  for (std::size_t player = 0; player < contest.players; ++player)
    standings.players[player].seat = contest.seats[player];
  standings.target = setup.versus.value_or(Versus{}).target;
  const Micros left = std::max<Micros>(versus::longest_round - contest.round_ticks * tick_time, {});
  standings.footer =
      tr("FIRST TO {0}  {1}", standings.target, clock_time(std::chrono::ceil<std::chrono::seconds>(left).count()));
  scene.screen.reset();
  scene.show = {};
  scene.banner = Banner::none;

  if (contest.phase == Contest::Phase::starting) {
    standings.news = {{tr("{0} RUNS", player_name(setup, contest.runner)), player_ink(contest.runner)},
                      {concat(versus::count_for(versus::time_to_start(contest, tick_time)))}};
    scene.marks.push_back({Mark::Shape::ring, player_ink(contest.runner), scene.cast.player().spot});
  } else if (contest.phase == Contest::Phase::ending) {
    standings.news = news_of_ending(contest, setup, game.versus.bounty);
  }
}

std::string verdict_of(const Contest& contest, const Setup& setup) {
  const std::optional<std::size_t> winner = contest.leader();
  return winner ? tr("{0} WINS", player_name(setup, *winner)) : tr("A TIE");
}

}  // namespace wakka
