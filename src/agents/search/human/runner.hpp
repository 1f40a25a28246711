#pragma once

// Plays an arcade game from junction to junction, exactly as a pattern of plain turns would.

#include "games/game.hpp"
#include "replay/pattern/junctions.hpp"
#include "replay/pattern/turning.hpp"

namespace wakka {

/// The way out of one junction, and the corridor up to the next.
struct Stretch {
  Tile from;
  Direction way{};
  Tile to;
};

/// What a stretch took. It ends just before its last junction, in time for the earliest turn there.
struct StretchResult {
  Events events;
  int ticks = 0;
  bool missed_the_turn = false;
  int fruit_appeared_at = 0;  ///< Counted in `ticks`, if the events say that it did.
  int fruit_eaten_at = 0;

  bool lost() const { return missed_the_turn || events.has(Event::caught); }
  bool cleared() const { return events.has(Event::level_cleared); }
};

class Runner {
 public:
  using State = arcade::Rules::State;

  explicit Runner(const ArcadeMatch& start)
      : rules_(start.rules),
        board_(&rules_->board(start.state)),
        first_{start.player_tile(), start.state.player.heading, start.player_tile()} {
    first_.to = junction_from(*board_->maze, first_.from, first_.way).value_or(first_.from);
  }

  const arcade::Board& board() const { return *board_; }

  /// From the start to the first junction. It has no turn.
  const Stretch& first_stretch() const { return first_; }
  /// The ways on from the end of a stretch. Only a dead end has the way back.
  Directions ways_after(const Stretch& last) const { return board_->maze->exits(last.to).onward(last.way); }
  Stretch stretch_after(const Stretch& last, Direction way) const {
    const Maze& maze = *board_->maze;
    return {last.to, way, junction_after(maze, last.to, way).value_or(maze.neighbour(last.to, way))};
  }

  /// The turn is pressed `late` ticks late.
  StretchResult run(State& state, const Stretch& stretch, int late) const {
    StretchResult result;
    turn(state, stretch, late, result);
    approach(state, stretch, result);
    return result;
  }

  StretchResult run_first(State& state) const {
    StretchResult result;
    approach(state, first_, result);
    return result;
  }

 private:
  static constexpr int most_pixels_in_a_tick = 2;

  static bool goes_on(const StretchResult& result) { return !result.lost() && !result.cleared(); }

  void hold(State& state, Input stick, [[maybe_unused]] int most_ticks, StretchResult& result) const {
#ifdef WAKKA_FAST
    const HoldResult held = rules_->hold(state, stick, most_ticks);
#else
    const HoldResult held{1, rules_->step(state, stick)};
#endif
    result.ticks += held.ticks;
    result.events.add(held.events);
    if (held.events.has(Event::fruit_appeared)) result.fruit_appeared_at = result.ticks;
    if (held.events.has(Event::fruit_eaten)) result.fruit_eaten_at = result.ticks;
  }

  void turn(State& state, const Stretch& stretch, int late, StretchResult& result) const {
    // The rules ignore some turns, such as one up or down in the mouth of a tunnel.
    constexpr int most_ticks_on_a_stretch = 1000;
    Turning turning(stretch.from, stretch.way, late);
    while (goes_on(result)) {
      const Turning before = turning;
      const Tile tile = state.player.tile - board_->origin;
      const auto stick = turning.stick(*board_->maze, Momentum::rolls_on, tile, state.player.heading);
      if (!stick) return;
      result.missed_the_turn = turning.missed(tile) || result.ticks > most_ticks_on_a_stretch;
      const bool was_frozen = state.freeze.on;
      hold(state, *stick, 1, result);
      if (was_frozen && state.freeze.on) turning = before;  // Patterns do not count such ticks.
    }
  }

  /// To the first pixel of a cell, which may lie at the other end of a tunnel.
  int pixels_to(Tile cell, Pixel from, Direction way) const {
    const Pixel corner{8 * (cell.x + board_->origin.x), 8 * (cell.y + board_->origin.y)};
    const Pixel span = board_->last_pixel - board_->first_pixel + Pixel{1, 1};
    const std::array pixels{corner.x - from.x, corner.y - from.y, from.x - corner.x - 7, from.y - corner.y - 7};
    const int ahead = pixels[index_of(way)];
    return ahead > -8 ? ahead : ahead + (is_horizontal(way) ? span.x : span.y);
  }

  void approach(State& state, const Stretch& stretch, StretchResult& result) const {
    while (goes_on(result)) {
      const int pixels = pixels_to(stretch.to, state.player.position, stretch.way);
      if (pixels <= most_pixels_in_a_tick) return;
      hold(state, push(stretch.way), (pixels - 1) / most_pixels_in_a_tick, result);
    }
  }

  const arcade::Rules* rules_;
  const arcade::Board* board_;
  Stretch first_;
};

}  // namespace wakka
