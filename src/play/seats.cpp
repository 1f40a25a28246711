#include "play/seats.hpp"

#include <utility>

namespace wakka {
namespace {

std::size_t runner_of(const Game& game) { return game.contest() == nullptr ? 0 : game.contest()->runner; }

}  // namespace

bool ReplaySeat::steer(const Timeline& timeline, Inputs& inputs) {
  if (timeline.at_end() || timeline.game().tick() >= last_tick) return false;
  inputs = timeline.upcoming();
  return true;
}

bool PatternSeat::steer(const Timeline& timeline, Inputs& inputs) {
  inputs.set(player_seat, player_.choose(timeline.game()));
  return true;
}

bool BotSeats::steer(const Timeline& timeline, Inputs& inputs) {
  inputs = bots_.choose(timeline.game(), inputs);
  return true;
}

/// Versus counts down instead of waiting.
People::People(const Game& game)
    : lives_begin_with_a_move_(game.info().waits_for_player && game.versus() == nullptr),
      is_waiting_(lives_begin_with_a_move_),
      round_(round_of(game)) {}

void People::push(const Game& game, std::size_t player, const Push& push) {
  if (!push.latches && !push.repeat) held_.emplace_back(player, push);
  pushed_[player] = wakka::push(push.way);
  if (player == runner_of(game)) steering_.press(push);
}

std::optional<Direction> People::wish_of(const Game& game, std::size_t player) const {
  return player == runner_of(game) ? steering_.wish() : way_of(pushed_[player]);
}

void People::release(const std::string& source) {
  std::erase_if(held_, [&](const auto& held) { return held.second.source == source; });
  steering_.release(source);
}

void People::forget_keys() {
  held_.clear();
  steering_.forget_keys();
}

void People::wait_at_junctions(bool on) {
  if (on == junctions_.has_value()) return;
  junctions_ = on ? std::optional(JunctionWaits()) : std::nullopt;
  steering_.stop();
  is_waiting_ = true;
}

void People::begin_round(const Game& game) {
  const auto keys_down = held_;
  pushed_ = {};
  steering_.stop();
  forget_keys();
  is_waiting_ = game.versus() == nullptr;
  if (is_waiting_) return;
  for (const auto& [player, key] : keys_down) push(game, player, key);
}

bool People::steer(const Timeline& timeline, Inputs& inputs) {
  const Game& game = timeline.game();
  if (std::exchange(round_, round_of(game)) != round_of(game)) begin_round(game);
  if (are_ready && junctions_) {
    if (std::exchange(is_waiting_, false)) junctions_->ask_again();
    const std::optional<Input> stick = junctions_->steer(game, steering_);
    inputs.set(player_seat, stick.value_or(Input::none));
    return stick.has_value();
  }
  if (!are_ready || (is_waiting_ && !steering_.has_a_wish())) return false;
  is_waiting_ = false;
  const Versus* versus = game.versus();
  if (versus == nullptr) inputs.set(player_seat, steering_.next(game, buffers_turns));
  for (std::size_t player = 0; versus != nullptr && player < static_cast<std::size_t>(versus->people()); ++player) {
    // What the runner taps during the countdown is kept for its end.
    if (player != runner_of(game)) {
      inputs.set(game.contest()->seats[player], pushed_[player]);
    } else if (game.contest()->phase == Contest::Phase::play) {
      inputs.set(player_seat, steering_.next(game, buffers_turns));
    }
  }
  return true;
}

/// What was pressed in the fright of a death is no sign of being ready. Once the maze is back, a move counts at once.
void People::prepare(Run& run) {
  if (!is_waiting_ || run.game().status().over) return;
  run.scene().interlude ? steering_.stop() : run.come_to_rest();
}

void People::hear(Events events) {
  if (events.has(Event::caught) || events.has(Event::level_cleared)) steering_.stop();
  if (junctions_ && events.has_any(Events(Event::caught, Event::level_cleared, Event::life_started)))
    junctions_->ask_again();
  if (events.has(Event::life_started) && lives_begin_with_a_move_) is_waiting_ = true;
}

SeatedRun::SeatedRun(const Plan& plan, Timeline timeline) : run(seat(plan, std::move(timeline))) {
  const Game& game = run.game();
  const auto* practice = plan.as<mode::Practice>();
  const bool is_taken_up = practice != nullptr ? practice->takes_over : game.tick() > 0 || !plan.kind();
  if (is_taken_up) run.come_to_rest();
  if (game.versus() != nullptr) return;
  if (is_taken_up && people) people->wait();
  if (!is_taken_up && game.tick() == 0) run.play_opening();
}

Run SeatedRun::seat(const Plan& plan, Timeline timeline) {
  const Game& game = timeline.game();
  const auto* lesson = plan.as<mode::Lesson>();
  Seats seats;
  if (plan.is<mode::Watch>() || (lesson != nullptr && lesson->demonstrates)) {
    seats = {replay = std::make_shared<ReplaySeat>()};
  } else if (plan.is<mode::Pattern>()) {
    seats = {std::make_shared<PatternSeat>(plan.pattern().from(game))};
  } else {
    if (!plan.lineup.player) seats = {people = std::make_shared<People>(game)};
    seats.push_back(std::make_shared<BotSeats>(game, plan.lineup));
  }
  return {std::move(timeline), std::move(seats)};
}

}  // namespace wakka
