#include "agents/coach/tolerance.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/random.hpp"

namespace wakka {
namespace {

int lateness_of(std::size_t hand, int play, std::size_t move) {
  Random random(move, 2 * static_cast<std::uint64_t>(play) + hand);
  return random.percent(percents_late[hand]) ? random.between(1, most_ticks_late) : 0;
}

}  // namespace

ToleranceCheck::ToleranceCheck(const Game& start, const Pattern& pattern, Scope scope)
    : game_(start), player_(pattern), boards_before_(start.counters().levels_cleared) {
  Game end = start;
  PatternPlayer player = player_;
  clears_ = play_out(end, player, boards_before_ + player.boards(), max_recorded_ticks) == PatternEnd::cleared;
  last_tick_ = end.tick();

  std::vector<std::size_t> turns;
  for (std::size_t move = 0; move < std::min(player.done() + 1, pattern.size()); ++move) {
    if (pattern[move].kind == Move::Kind::turn) turns.push_back(move);
  }
  for (const std::size_t move : turns) {
    for (int late = 1; late <= most_ticks_late && clears_; ++late) waiting_.push_back({move, late});
  }
  for (std::size_t hand = 0; hand < percents_late.size() && scope == Scope::everything; ++hand) {
    for (int play = 0; play < plays; ++play) {
      const auto first =
          std::ranges::find_if(turns, [&](std::size_t move) { return lateness_of(hand, play, move) > 0; });
      if (first != turns.end()) waiting_.push_back({*first, 0, hand, play});
      if (first == turns.end() && clears_) ++cleared_[hand];
    }
  }
  std::ranges::stable_sort(waiting_, {}, &Trial::move);
  std::ranges::reverse(waiting_);
}

/// Stops before the tick in which that move is begun.
void ToleranceCheck::play_exactly_to(std::size_t move) {
  for (PatternPlayer next = player_; game_.tick() + 1 < last_tick_; player_ = next) {
    const Input input = next.choose(game_);
    if (next.done() >= move) return;
    game_.step(input);
  }
}

std::int64_t ToleranceCheck::run(const Trial& trial) {
  play_exactly_to(trial.move);
  Game game = game_;
  PatternPlayer player = player_;
  player.set_lateness([&trial](std::size_t move) {
    if (trial.late > 0) return move == trial.move ? trial.late : 0;
    return lateness_of(trial.hand, trial.play, move);
  });
  // Without luck, nothing that one late turn changes outlasts its board.
  const auto before = std::span(player.pattern()).first(trial.move);
  const int boards = trial.late > 0 && !game.has_luck()
                         ? 1 + static_cast<int>(std::ranges::count(before, Move::Kind::next_board, &Move::kind))
                         : player.boards();
  const bool clears = play_out(game, player, boards_before_ + boards, max_recorded_ticks) == PatternEnd::cleared;
  if (trial.late > 0 && !clears) fatal_.push_back({trial.move, trial.late});
  if (trial.late == 0 && clears) ++cleared_[trial.hand];
  return game.tick() - game_.tick();
}

void ToleranceCheck::work(std::int64_t ticks) {
  for (; ticks > 0 && !waiting_.empty(); waiting_.pop_back()) ticks -= run(waiting_.back());
}

std::array<double, percents_late.size()> ToleranceCheck::tolerance() const {
  std::array<double, percents_late.size()> shares{};
  std::ranges::transform(cleared_, shares.begin(), [](int count) { return static_cast<double>(count) / plays; });
  return shares;
}

}  // namespace wakka
