#include "agents/coach/pattern_guide.hpp"

#include <algorithm>

#include "replay/pattern/junctions.hpp"

namespace wakka {
namespace {

/// On a large maze, a player who would live this many ticks more is doing well enough.
constexpr std::int64_t furthest_look = 8000;
/// A late press keeps the player in a cell for up to this many ticks more than the pattern.
constexpr std::int64_t longest_hesitation = 6;
constexpr std::size_t longest_run_up = 4;

}  // namespace

bool still_works(Game game, PatternPlayer player) {
  const PatternEnd end = play_out(game, player, game.counters().levels_cleared + 1, game.tick() + furthest_look);
  return end == PatternEnd::cleared || end == PatternEnd::out_of_ticks;
}

PatternGuide::PatternGuide(const Game& start, Pattern pattern)
    : start_(start), pattern_(std::move(pattern)), boards_(boards_of(pattern_)), game_(start), at_arrival_(start) {
  restart();
  standing_ = judge();
}

void PatternGuide::restart() {
  game_ = start_;
  inputs_.clear();
  begin_board();
}

void PatternGuide::begin_board() {
  const int board = game_.counters().levels_cleared;
  map_ = nullptr;
  follower_.reset();
  if (board < std::ssize(boards_)) {
    map_ = &maps_
                .try_emplace({board, game_.tick()}, game_, boards_[static_cast<std::size_t>(board)],
                             ToleranceCheck::Scope::only_fatal_presses)
                .first->second;
    follower_.emplace(map_->path(), game_.tick());
  }
  between_boards_ = is_judged_ = false;
  at_arrival_ = game_;
  outcome_ = map_ == nullptr ? std::optional(Standing::no_pattern) : std::nullopt;
}

void PatternGuide::step(Input input) {
  inputs_.push_back(input);
  const Events events = game_.step(input);
  if (map_ != nullptr && !between_boards_) {
    if (events.has(Event::caught)) outcome_ = Standing::caught;
    if (events.has(Event::level_cleared) && !outcome_) outcome_ = Standing::done;
  }
  between_boards_ = between_boards_ || events.has(Event::level_cleared);
  if (between_boards_ && game_.status().level != at_arrival_.status().level && stick_counts(game_)) begin_board();
  if (outcome_) return;

  const RouteFollower::Step step = follower_->observe(game_);
  if (step == RouteFollower::Step::ran_out) outcome_ = Standing::run_out;
  if (step == RouteFollower::Step::left) outcome_ = Standing::off_the_route;
  if (step != RouteFollower::Step::arrived) return;
  at_arrival_ = game_;
  is_judged_ = false;
}

void PatternGuide::follow(const Timeline& timeline) {
  const auto played = std::span(timeline.inputs()).first(static_cast<std::size_t>(timeline.game().tick()));
  if (played.size() < inputs_.size() ||
      !std::ranges::equal(inputs_, played.first(inputs_.size()), {}, {}, &Inputs::player))
    restart();
  for (const Inputs inputs : played.subspan(inputs_.size())) step(inputs.player());
  if (outcome_ || overstay() > longest_hesitation || !std::exchange(is_judged_, true)) standing_ = judge();
}

void PatternGuide::work() {
  if (map_ != nullptr) map_->work();
}

/// A pattern that itself falls short is only held to its route.
bool PatternGuide::works_from(const Game& game, std::size_t visit) const {
  return map_->path().end() != PatternEnd::cleared || still_works(game, map_->path().visits()[visit].player);
}

std::int64_t PatternGuide::late() const {
  if (!follower_) return 0;
  return follower_->late_at(reached()) + (standing_ == Standing::stopped ? overstay() : 0);
}

/// How much longer than the pattern the player has been in this cell.
std::int64_t PatternGuide::overstay() const {
  const std::vector<PatternPath::Visit>& visits = map_->path().visits();
  const std::int64_t leaves = reached() + 1 < visits.size() ? visits[reached() + 1].tick : map_->path().ticks();
  return game_.tick() - at_arrival_.tick() - (leaves - visits[reached()].tick);
}

PatternGuide::Standing PatternGuide::judge() const {
  if (outcome_) return *outcome_;
  if (overstay() > longest_hesitation) return Standing::stopped;
  if (!works_from(at_arrival_, reached())) return Standing::doomed;
  return follower_->late_at(reached()) == 0 ? Standing::on_time : Standing::off_time;
}

std::int64_t PatternGuide::last_good_corner(const Timeline& timeline) const {
  if (map_ == nullptr) return at_arrival_.tick();
  const std::vector<PatternPath::Visit>& visits = map_->path().visits();
  Timeline past = timeline;
  for (std::size_t visit = reached(); visit > 1; --visit) {
    if (!map_->path().turn_at(visits[visit])) continue;
    past.seek(follower_->arrival_at(visit - 1));
    if (!works_from(past.game(), visit - 1)) continue;
    // The run-up passes no junction, so that the turn's key can be held from its start.
    std::size_t from = visit - 1;
    while (from > 1 && visit - from < longest_run_up && !is_junction(*start_.maze(), visits[from - 1].cell)) --from;
    return follower_->arrival_at(from);
  }
  return follower_->arrival_at(0);
}

}  // namespace wakka
