// The parts of `Game` that are for several seats.

#include "core/error.hpp"
#include "core/message.hpp"
#include "games/contest/picture.hpp"
#include "games/contest/turns.hpp"
#include "games/contest/versus.hpp"
#include "games/game.hpp"

namespace wakka {

void Game::check_and_complete_seats(Setup& setup, const GameInfo& info, std::size_t ghosts) {
  const auto has = [&] {
    return tr_n("{1} has {0} ghost in this maze", "{1} has {0} ghosts in this maze", static_cast<int>(ghosts),
                info.name);
  };
  if ((setup.seated_ghosts >> ghosts).any()) throw UsageError(tr("{0}, so there is no seat for another", has()));
  if (!setup.versus) return;
  Versus& match = *setup.versus;
  if (setup.take_turns) throw UsageError(tr("a game is either versus or played in turns"));
  if (match.players < 2 || match.players > static_cast<int>(max_players))
    throw UsageError(tr("versus is for 2 to {0} players, not {1}", max_players, match.players));
  if (ghosts == 0) throw UsageError(tr("versus needs a maze with a ghost"));
  if (match.players > static_cast<int>(ghosts) + 1)
    throw UsageError(tr("{0}, so versus is for at most {1} players", has(), ghosts + 1));
  if (match.bots < 0 || match.bots > match.players)
    throw UsageError(tr("a match of {0} players cannot have {1} bots", match.players, match.bots));
  if (match.first_runner < 0 || match.first_runner >= match.players)
    throw UsageError(tr("the first runner must be one of the {0} players", match.players));
  if (match.target == 0) match.target = info.versus.target;
  if (match.target < 1 || match.target > max_target)
    throw UsageError(tr("the target must be from 1 to {0}, not {1}", max_target, match.target));
  setup.seated_ghosts = (1U << ghosts) - 1;
}

Game Game::board_in_play() const {
  Game board = *this;
  if (!contest_state_) return board;
  Fixed alone = *fixed_;
  alone.setup.versus.reset();
  alone.setup.take_turns = false;
  board.fixed_ = std::make_shared<const Fixed>(std::move(alone));
  board.contest_state_.reset();
  return board;
}

void Game::start_contest() {
  const Setup& setup = fixed_->setup;
  if (!setup.take_turns && !setup.versus) return;
  Contest& contest = contest_state_.emplace(ContestState{{}, match_}).contest;
  if (!setup.versus) return;
  contest.players = static_cast<std::uint8_t>(setup.versus->players);
  contest.next_runner = static_cast<std::uint8_t>(setup.versus->first_runner);
  contest.stood_still = true;
  visit([&](auto& match) { versus::start_round(contest, match, match, seed_); });
}

Events Game::step_contest(Inputs inputs) {
  if (!contest_state_ || status().over) return {};
  ContestState& state = *contest_state_;
  Contest& contest = state.contest;
  return visit([&]<class SomeMatch>(SomeMatch& match) {
    auto& other = std::get<SomeMatch>(state.other);
    contest.stood_still = contest.phase != Contest::Phase::play;
    if (!contest.stood_still)
      return versus() != nullptr ? versus::play(contest, match, versus()->target, inputs)
                                 : turns::play(contest, match, other, inputs);
    match.counters.count({}, false);
    if (--contest.still_ticks > 0) return Events();
    if (contest.phase == Contest::Phase::starting) {
      contest.phase = Contest::Phase::play;
      return Events();
    }
    if (versus() != nullptr) {
      versus::start_round(contest, match, other, seed_);
    } else {
      turns::hand_over(contest, match, other);
    }
    return Events(Event::life_started);
  });
}

void Game::describe_contest(Scene& scene) const {
  if (!contest_state_) return;
  const Contest& contest = contest_state_->contest;
  const Setup& setup = fixed_->setup;
  if (stands_still()) {
    // Chomper plays out a death between two ticks. Versus shows only the first moment of that.
    const bool is_cut_short = setup.versus && contest.ending != Contest::Ending::none;
    visit([&](const auto& match) {
      match.rules->describe(match.state, is_cut_short ? match.tick_time() : match.rules->duration(match.state), scene);
    });
    scene.ambience = Ambience::silence;
  }
  if (setup.versus) {
    describe_versus(contest, setup, info(), tick_time(), scene);
    return;
  }
  const auto status_of = [](const auto& match) { return match.status(); };
  std::array statuses{visit(status_of), std::visit(status_of, contest_state_->other)};
  if (contest.runner == 1) std::swap(statuses[0], statuses[1]);
  describe_turns(contest, setup, statuses, scene);
}

}  // namespace wakka
