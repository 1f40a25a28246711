#include "net/client/live_match.hpp"

#include <numeric>

namespace wakka::net {

LiveMatch::LiveMatch(const MatchPlan& plan, MatchStart start, unsigned member)
    : start_(std::move(start)), is_race_(plan.options().is_race), ends_at_(plan.end_of(start_)) {
  for (std::size_t player = 0; player < start_.places.size(); ++player) {
    if (start_.places[player].member == member) own_players_.push_back(player);
  }
  const TimedGame first = plan.first_game(start_);
  first_due_ = first.due();
  for (std::size_t board = 0; board < plan.boards(start_); ++board) {
    std::vector<std::size_t> players = own_players_;
    if (is_race_) std::erase_if(players, [board](std::size_t player) { return player != board; });
    boards_.emplace_back(first, players);
  }
}

std::vector<std::size_t> LiveMatch::boards_to_keep() const {
  std::vector<std::size_t> kept;
  for (std::size_t board = 0; board < boards_.size(); ++board) {
    if (own_players_.empty() || boards_[board].is_steered_here()) kept.push_back(board);
  }
  return kept;
}

std::int64_t LiveMatch::score_of(std::size_t player) const {
  const Game& game = boards_[is_race_ ? player : 0].timeline().game();
  return is_race_ ? game.status().score : game.contest()->scores[player];
}

std::vector<std::size_t> LiveMatch::ranking() const {
  std::vector<std::size_t> players(start_.places.size());
  std::iota(players.begin(), players.end(), 0U);
  std::ranges::sort(players, {}, [this](std::size_t player) { return std::pair(-score_of(player), player); });
  return players;
}

std::optional<std::size_t> LiveMatch::leader() const {
  Contest table{.players = static_cast<std::uint8_t>(start_.places.size())};
  for (std::size_t player = 0; player < table.players; ++player) table.scores[player] = score_of(player);
  return table.leader();
}

bool LiveMatch::settle(const Settled& ticks, Micros now) {
  if (ticks.board >= boards_.size() || !boards_[ticks.board].settle(ticks)) return false;
  if (ticks.runs.empty()) return true;
  const Micros offset = boards_[ticks.board].settled().since() - now;
  to_the_latest_ = std::max(to_the_latest_.value_or(offset), offset);
  return true;
}

void LiveMatch::start_again() {
  for (Prediction& board : boards_) board.start_again();
}

std::vector<StickChange> LiveMatch::advance(Micros now, Micros present, const Prediction::Steer& steer) {
  // It sinks slowly, so that it follows a network that has become slower and a clock that runs fast.
  if (to_the_latest_) *to_the_latest_ -= std::min<Micros>(now - advanced_at_, std::chrono::seconds(1)) / 100;
  advanced_at_ = now;
  present_ = present;
  const Micros latest = to_the_latest_ ? now + *to_the_latest_ : std::min(present, first_due_ - Micros{1});
  std::vector<StickChange> changes;
  for (std::size_t number = 0; number < boards_.size(); ++number) {
    Prediction& board = boards_[number];
    Micros time = std::min(board.is_steered_here() ? present : latest, ends_at_);
    if (ending_ && !board.settled().game().status().over) time = board.settled().due() - Micros{1};
    const Prediction::News news = board.advance(time, steer);
    events_[number] = news.events;
    changes.insert(changes.end(), news.changes.begin(), news.changes.end());
  }
  for (StickChange& change : changes) change.match = start_.number;
  return changes;
}

}  // namespace wakka::net
