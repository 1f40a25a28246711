#include "net/rooms/hosted_match.hpp"

namespace wakka::net {
namespace {

void add_run(Settled& settled, Settled::Run run) {
  if (settled.runs.empty() || settled.runs.back().inputs != run.inputs) settled.runs.push_back({run.inputs});
  settled.runs.back().ticks += run.ticks;
}

}  // namespace

/// A client takes it that sticks stay as they are, so only a change is news. A person's does not wait at all.
bool HostedMatch::Board::has_waited(int percent) const {
  return timed.since() - told_at >= Micros(has_changed ? 50'000 : 120'000) * percent / 100;
}

std::string HostedMatch::Board::tell() {
  if (untold.runs.empty()) return "";
  for (const Settled::Run run : untold.runs) add_run(told, run);
  told.fingerprint = untold.fingerprint = timed.fingerprint();
  told_at = timed.since();
  has_changed = false;
  return encode_for_client(std::exchange(untold, {told.board}));
}

HostedMatch::HostedMatch(const MatchPlan& plan, MatchStart start)
    : start_(std::move(start)),
      is_race_(plan.options().is_race),
      ends_at_(plan.end_of(start_)),
      players_(start_.places.size()) {
  const TimedGame first = plan.first_game(start_);
  for (std::size_t board = 0; board < plan.boards(start_); ++board)
    boards_.push_back({first, SeatBots(first.game(), plan.lineup()), {board, {}, first.fingerprint()}, {board}});
  if (is_race_) set_away(Place{}.member, true);
}

void HostedMatch::take(unsigned member, const StickChange& change) {
  constexpr std::size_t most_waiting = 64;
  if (change.match != start_.number || change.player >= players_.size()) return;
  if (start_.places[change.player].member != member) return;
  std::vector<StickChange>& changes = players_[change.player].changes;
  std::erase_if(changes, [&](const StickChange& earlier) { return earlier.tick >= change.tick; });
  if (changes.size() == most_waiting) changes.erase(changes.begin());
  changes.push_back(change);
}

void HostedMatch::set_away(unsigned member, bool is_away) {
  for (std::size_t player = 0; player < players_.size(); ++player) {
    std::optional<StandIn>& bot = players_[player].bot;
    if (start_.places[player].member != member || bot.has_value() == is_away) continue;
    is_away ? void(bot.emplace(player, usual_strength)) : bot.reset();
  }
}

bool HostedMatch::settle(Board& board) {
  const Game& game = board.timed.game();
  Inputs inputs;
  bool is_urgent = false;
  for (std::size_t number = 0; number < players_.size(); ++number) {
    if (is_race_ ? number != board.told.board : start_.places[number].is_a_bot()) continue;
    Player& player = players_[number];
    const Input before = player.stick;
    while (!player.changes.empty() && player.changes.front().tick <= game.tick()) {
      player.stick = player.changes.front().stick;
      player.changes.erase(player.changes.begin());
    }
    is_urgent = is_urgent || player.stick != before;
    inputs.set(seat_of(game, number), player.bot ? player.bot->choose(game) : player.stick);
  }
  inputs = board.bots.choose(game, inputs);
  if (std::exchange(board.latest, inputs) != inputs) board.has_changed = true;
  add_run(board.untold, {inputs, 1});
  return board.timed.step(inputs).is_decisive || is_urgent;
}

std::string HostedMatch::advance(Micros now) {
  if (!is_running() || now < wakes_at_) return "";
  if (only_bots_are_left()) skipped_ += std::chrono::seconds(1);  // Nobody should have to wait for those.
  const Micros time = std::min(now + skipped_ - settling_time, ends_at_);
  std::string news;
  wakes_at_ = ends_at_;
  for (Board& board : boards_) {
    bool is_urgent = false;
    while (board.timed.has_a_tick_by(time)) is_urgent = settle(board) || is_urgent;
    if (is_urgent || board.has_waited(100)) news += board.tell();
    if (!board.timed.game().status().over) wakes_at_ = std::min(wakes_at_, board.timed.due());
  }
  wakes_at_ = skipped_ > Micros{} ? now : wakes_at_ + settling_time;
  // Each frame costs the server far more than its bytes do, so what is nearly due goes along.
  for (Board& board : boards_) {
    if (!news.empty() && board.has_waited(50)) news += board.tell();
  }
  const bool is_over =
      std::ranges::all_of(boards_, [](const Board& board) { return board.timed.game().status().over; });
  if (is_over || time == ends_at_) news += finish(!is_over && !is_race_);
  return news;
}

bool HostedMatch::only_bots_are_left() const {
  const auto is_a_persons = [this](const Board& board) { return !start_.places[board.told.board].is_a_bot(); };
  const auto is_out = [&](const Board& board) { return !is_a_persons(board) || board.timed.game().status().over; };
  return is_race_ && is_a_persons(boards_.front()) && std::ranges::all_of(boards_, is_out);
}

std::string HostedMatch::stop() { return is_running() ? finish(true) : ""; }

std::string HostedMatch::finish(bool is_cut_short) {
  std::string news;
  for (Board& board : boards_) news += board.tell();
  end_ = {is_cut_short};
  return news + encode_for_client(*end_);
}

std::string HostedMatch::story() const {
  std::string messages = encode_for_client(start_);
  for (const Board& board : boards_) messages += encode_for_client(board.told);
  return end_ ? messages + encode_for_client(*end_) : messages;
}

}  // namespace wakka::net
