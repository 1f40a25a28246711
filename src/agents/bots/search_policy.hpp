#pragma once

#include "agents/bots/escape_search.hpp"
#include "agents/bots/greedy.hpp"
#include "agents/bots/look_ahead.hpp"

namespace wakka {

/// Plays by looking ahead. Where the future is certain it plans a stretch at a time. Where there is luck it tries
/// each move against several imagined futures, and thinks again at every cell.
template <class SomeMatch>
class SearchPolicy {
 public:
  SearchPolicy(std::uint64_t seed, const BotOptions& options)
      : random_(seed, 'S'),
        guessing_(!options.sees_luck),
        budget_(options.budget > 0 ? options.budget : (guessing_ ? 4000 : 500) * info.ticks_per_cell),
        savings_(most_savings()),
        look_ahead_(guessing_),
        greedy_(seed, options) {}

  Input operator()(const SomeMatch& match) {
    const Status status = match.status();
    const bool died = match.counters.deaths != deaths_;
    const bool rewound = match.counters.ticks != expected_tick_;
    // A guess cannot know of the pause for an eaten ghost.
    if (died || rewound || (guessing_ && !status.playing)) plan_.clear();
    if (died || status.food_left != food_left_ || match.counters.play_ticks < progress_tick_)
      note_progress(match, std::numeric_limits<int>::max());
    deaths_ = match.counters.deaths;
    expected_tick_ = match.counters.ticks + 1;
    food_left_ = status.food_left;
    savings_ = std::min(savings_ + budget_ / info.ticks_per_cell, most_savings());

    // Staying alive for ever beside food that it cannot get is no way to play.
    if (hunger(match) > 500) {
      plan_.clear();
      return greedy_(match);
    }
    if (plan_.empty() && status.playing && status.food_left > 0) think(match);
    if (plan_.empty()) return Input::none;
    const Input input = plan_.back();
    plan_.pop_back();
    return input;
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(random_, savings_, look_ahead_, greedy_, expected_tick_, deaths_, food_left_, progress_tick_,
          fewest_steps_to_food_);
    visit_with_length(visit, plan_);
  }

 private:
  static constexpr const GameInfo& info = SomeMatch::Rules::info;

  /// The budget comes in tick by tick, and a think spends half of what has been saved. So thinking more often makes
  /// each think smaller, and none has more than the budget of the cells that it plans.
  std::int64_t most_savings() const { return 2 * budget_ * (guessing_ ? 1 : std::ssize(Opening{})); }

  /// Progress is to eat, or to come nearer to food than at any time since.
  void note_progress(const SomeMatch& match, int steps_to_food) {
    progress_tick_ = match.counters.play_ticks;
    fewest_steps_to_food_ = steps_to_food;
  }
  /// The time since then, in cells.
  int hunger(const SomeMatch& match) const {
    return static_cast<int>((match.counters.play_ticks - progress_tick_) / info.ticks_per_cell);
  }

  void think(const SomeMatch& match) {
    const int steps_to_food = look_ahead_.take_stock(match, hunger(match)).steps_to_food;
    if (steps_to_food < fewest_steps_to_food_) note_progress(match, steps_to_food);
    const std::int64_t ticks = savings_ / 2;
    savings_ -= ticks;
    plan_ = guessing_ ? best_guess(match.branch(), ticks) : sure_plan(match.branch(), ticks);
    std::ranges::reverse(plan_);
  }

  /// A small budget cannot pay for the whole depth, even with one line at a time.
  static int depth_for(std::int64_t ticks, int wanted) {
    return static_cast<int>(std::clamp<std::int64_t>(ticks / info.ticks_per_cell / 4, 2, wanted));
  }

  std::vector<Input> sure_plan(const SomeMatch& match, std::int64_t ticks) {
    const int depth = depth_for(ticks, 28);
    Outlook outlook = look_ahead_.search(match, {ticks, depth});
    if (outlook.caught) outlook = look_ahead_.search(match, {3 * ticks, depth});  // A life is worth going over budget.
    return inputs_of(outlook.opening);
  }

  /// Half of the ticks go on what each move may gain, and half on what it risks.
  std::vector<Input> best_guess(SomeMatch match, std::int64_t ticks) {
    std::vector<std::pair<std::int64_t, Input>> moves;
    for_each_move(match, match.cast().player().heading, [&](Input input) { moves.emplace_back(0, input); });
    const std::int64_t share = ticks / std::ssize(moves) / 2;
    const std::int64_t cells = share / info.ticks_per_cell;

    // There are about as many futures as the beam is wide, and a line costs some three moves at each depth.
    const int depth = depth_for(share, 10);
    std::int64_t futures = 1;
    while (futures < 64 && (futures + 1) * (futures + 1) * 3 * depth <= cells) ++futures;
    for (int future = 0; future < futures; ++future) {
      match.reseed(random_.next());
      for (auto& [value, input] : moves)
        value += look_ahead_.search(match, {share / futures, depth, input}).value / futures;
    }

    const std::int64_t escapes_paid_for = cells / EscapeSearch<SomeMatch>::depth;
    escapes_.imagine(match, static_cast<std::size_t>(std::clamp<std::int64_t>(escapes_paid_for / 3, 1, 32)), random_);
    for (auto& [value, input] : moves) value -= life_value * escapes_.risk(input, share) / 1000;

    const Input best = std::ranges::max(moves).second;
    return inputs_of(std::array{InputRun{best, ticks_to_hold(match, best)}});
  }

  /// How long a move lasts is up to the player's own speed, which has no luck in it. With a ghost near, he thinks again
  /// on the last tick before the turn, when he knows more.
  static std::uint16_t ticks_to_hold(SomeMatch& imagined, Input move) {
    const Cast cast = imagined.cast();
    const bool threatened = std::ranges::any_of(cast.ghosts(), [&](const Figure& ghost) {
      return ghost.dangerous() && squared_distance(ghost.tile, cast.player().tile) < 5 * 5;
    });
    const std::int64_t before = imagined.counters.play_ticks;
    make_move(imagined, move);
    const std::int64_t ticks = std::max<std::int64_t>(imagined.counters.play_ticks - before, 1);
    return static_cast<std::uint16_t>(threatened && move != Input::none && ticks > 2 ? ticks - 1 : ticks);
  }

  Random random_;
  bool guessing_;
  std::int64_t budget_;
  std::int64_t savings_;  ///< Ticks of look-ahead that are yet to be spent.
  LookAhead<SomeMatch> look_ahead_;
  EscapeSearch<SomeMatch> escapes_;
  GreedyPolicy<SomeMatch> greedy_;
  std::vector<Input> plan_;  ///< The next input last.
  std::int64_t expected_tick_ = 0;
  int deaths_ = 0;
  int food_left_ = 0;
  std::int64_t progress_tick_ = 0;
  int fewest_steps_to_food_ = 0;
};

}  // namespace wakka
