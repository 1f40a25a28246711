#pragma once

#include "agents/bots/greedy.hpp"
#include "agents/search/food_evaluator.hpp"

namespace wakka {

/// Plays by looking ahead. Where the future is certain it plans a stretch at a time. Where there is luck it tries
/// each move against several imagined futures, and thinks again at every cell.
template <class SomeMatch>
class SearchPolicy {
 public:
  SearchPolicy(std::uint64_t seed, const BotOptions& options)
      : random_(seed, 'S'),
        guessing_(info.has_luck && !options.sees_luck),
        budget_(options.budget > 0 ? options.budget : (guessing_ ? 6000 : 250) * info.ticks_per_cell),
        greedy_(seed, options) {}

  Input operator()(const SomeMatch& match) {
    const Status status = match.status();
    if (status.score != score_) fed_at_ = match.counters.play_ticks;
    score_ = status.score;
    // The plan is dropped if the game has been rewound or has met other luck.
    if (match.counters.ticks != expected_tick_ || match.counters.deaths != deaths_) plan_.clear();
    expected_tick_ = match.counters.ticks + 1;
    deaths_ = match.counters.deaths;
    // Staying alive for ever beside food that it cannot get is no way to play.
    if (match.counters.play_ticks - fed_at_ > 500 * info.ticks_per_cell) return greedy_(match);
    if (plan_.empty() && status.playing && status.food_left > 0) think(match);
    if (plan_.empty()) return Input::none;
    const Input input = plan_.back();
    plan_.pop_back();
    return input;
  }

 private:
  static constexpr const GameInfo& info = SomeMatch::Rules::info;

  /// Limits under which a search `cells` deep takes about `steps`. A game has some five moves tried for each cell.
  BeamLimits limits_for(std::int64_t steps, int cells) {
    const std::int64_t ticks = std::int64_t{cells} * info.ticks_per_cell;
    return {.width = static_cast<int>(std::clamp<std::int64_t>(steps / (5 * ticks), 1, 20'000)),
            .ticks = ticks,
            .seed = random_.next()};
  }

  void think(const SomeMatch& match) {
    plan_ = guessing_ ? best_guess(match) : sure_plan(match);
    std::ranges::reverse(plan_);
  }

  std::vector<Input> sure_plan(const SomeMatch& match) {
    constexpr int cells_walked = 8;
    const FoodEvaluator<SomeMatch> evaluator{.likes_points = true, .first_tick = match.counters.play_ticks};
    BeamResult result = beam_search(match, evaluator, limits_for(std::int64_t{budget_} * cells_walked, 28));
    if (result.kind == Evaluation::Kind::lost)
      result = beam_search(match, evaluator, limits_for(std::int64_t{budget_} * cells_walked * 6, 28));
    if (result.kind != Evaluation::Kind::solved)
      result.line.resize(std::min<std::size_t>(result.line.size(), cells_walked));
    return inputs_of(result.line);
  }

  std::vector<Input> best_guess(const SomeMatch& match) {
    constexpr int futures = 6;
    constexpr int cells = 8;
    const Directions ways = match.open_ways();
    const std::uint64_t luck = random_.next();
    std::pair<std::int64_t, Input> best{std::numeric_limits<std::int64_t>::max(), Input::none};
    for (const Input input : {Input::right, Input::down, Input::left, Input::up, Input::none}) {
      if (input == Input::none ? info.momentum == Momentum::rolls_on : !ways.has(direction_of(input))) continue;
      std::int64_t total = 0;
      for (std::uint64_t future = 0; future < futures; ++future) {
        SomeMatch imagined = match;
        imagined.rules->reseed(imagined.state, scramble(luck + future));
        BeamLimits limits = limits_for(budget_ / (3 * futures), cells);
        limits.first_move = input;
        limits.bucket_size = 1;
        const BeamResult result = beam_search(
            imagined,
            FoodEvaluator<SomeMatch>{.wary = true, .likes_points = true, .first_tick = match.counters.play_ticks},
            limits);
        const std::int64_t lost =
            std::int64_t{1000} * match.status().food_left + 200'000 - result.ticks * 20'000 / info.ticks_per_cell;
        total += std::array<std::int64_t, 3>{lost, result.cost,
                                             result.ticks - 100'000}[static_cast<std::size_t>(result.kind)];
      }
      best = std::min(best, {total, input});
    }
    // How long the move lasts is up to the player's own speed, which has no luck in it.
    SomeMatch imagined = match;
    imagined.rules->reseed(imagined.state, luck);
    const std::int64_t before = imagined.counters.play_ticks;
    make_move(imagined, best.second);
    return inputs_of(std::array{InputRun{
        best.second, static_cast<std::uint16_t>(std::max<std::int64_t>(imagined.counters.play_ticks - before, 1))}});
  }

  Random random_;
  bool guessing_;
  int budget_;
  GreedyPolicy<SomeMatch> greedy_;
  std::vector<Input> plan_;  ///< The next input last.
  std::int64_t expected_tick_ = 0;
  std::int64_t score_ = 0;
  std::int64_t fed_at_ = 0;
  int deaths_ = 0;
};

}  // namespace wakka
