#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "games/game.hpp"
#include "replay/pattern/pattern.hpp"
#include "replay/pattern/turning.hpp"

namespace wakka {

/// Whether the next tick is one in which the stick can matter. Patterns count only those.
template <class SomeMatch>
bool stick_counts(const SomeMatch& match) {
  if (match.status().playing) return match.status().food_left > 0;
  SomeMatch next = match;  // The tick that ends a pause may already be one of play.
  next.step(Input::none);
  return next.status().playing;
}

inline bool stick_counts(const Game& game) {
  return game.visit([](const auto& match) { return stick_counts(match); });
}

/// Works the stick as a pattern says. Ask it once for each tick. A copy goes on by itself, and costs little.
class PatternPlayer {
 public:
  /// Gets the place of a turn in the pattern, and gives the ticks by which it is pressed late.
  using Lateness = std::function<int(std::size_t)>;

  explicit PatternPlayer(Pattern pattern);

  /// For the turns that are not yet begun.
  void set_lateness(Lateness lateness) { lateness_ = std::move(lateness); }

  /// After the last move it goes straight on.
  template <class SomeMatch>
  Input choose(const SomeMatch& match) {
    if (!stick_counts(match)) return Input::none;
    Figure player;
    match.for_each_figure([&player](const Figure& figure) {
      if (figure.role == Role::player) player = figure;
    });
    return stick_for({&match.maze(), match.first_tile(), SomeMatch::Rules::info.momentum, match.status().level,
                      player.tile, player.heading});
  }
  Input choose(const Game& game) {
    return game.visit([this](const auto& match) { return choose(match); });
  }

  const Pattern& pattern() const { return *pattern_; }
  int boards() const { return boards_; }
  /// The number of moves that have been made.
  std::size_t done() const { return next_; }
  /// The move that is still to be made, if any.
  const Move* pending() const { return next_ < pattern_->size() ? &(*pattern_)[next_] : nullptr; }

 private:
  /// All that a pattern goes by.
  struct Situation {
    const Maze* maze;
    Tile first_tile;
    Momentum momentum;
    int level;
    Tile tile;
    Direction heading;
  };

  Input stick_for(const Situation& now);
  /// Nothing once the move is made.
  std::optional<Input> work_on(const Move& move, const Situation& now);

  std::shared_ptr<const Pattern> pattern_;
  Lateness lateness_;
  int boards_;
  std::size_t next_ = 0;
  int ticks_ = 0;  ///< Spent on this move.
  Turning turning_;
  std::optional<int> level_;
};

enum class PatternEnd : std::uint8_t { cleared, caught, stuck, out_of_ticks };

/// Plays until `boards` have been cleared in all, a life is lost, or nothing more can happen. `after_tick` gets each
/// input once it has been played.
template <class SomeMatch, class AfterTick>
PatternEnd play_out(SomeMatch& match, PatternPlayer& player, int boards, std::int64_t last_tick, AfterTick after_tick) {
  const int most_ticks_on_a_move = 400 * SomeMatch::Rules::info.ticks_per_cell + 20 * match.maze().food_count();
  const Move* last_move = nullptr;
  for (int stuck_for = 0; match.counters.levels_cleared < boards; ++stuck_for) {
    if (std::exchange(last_move, player.pending()) != player.pending())
      stuck_for = last_move == nullptr ? 0 : -last_move->ticks;
    if (match.counters.ticks >= last_tick) return PatternEnd::out_of_ticks;
    if (stuck_for > most_ticks_on_a_move) return PatternEnd::stuck;
    const Input input = player.choose(match);
    const bool caught = match.step(input).has(Event::caught);
    after_tick(input);
    if (caught) return PatternEnd::caught;
  }
  return PatternEnd::cleared;
}

/// The same for any game, when the inputs are not wanted.
PatternEnd play_out(Game& game, PatternPlayer& player, int boards, std::int64_t last_tick);

}  // namespace wakka
