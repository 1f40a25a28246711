#pragma once

#include <deque>

#include "agents/coach/human_limits.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {

/// Follows a pattern as a person would who takes a fifth of a second to react. The cue for a turn is the moment from
/// which pressing it can no longer turn the player too soon, and every press reaches the game that long after its cue.
class SlowHand {
 public:
  explicit SlowHand(Pattern moves) : moves_(std::move(moves)) {}

  Input choose(const Game& game) {
    if (!stick_counts(game)) return Input::none;
    const Input now = wanted(game);
    // The game waits for the first press. Later ones miss every tick that begins before they are made.
    if (on_the_way_.empty()) on_the_way_.assign(static_cast<std::size_t>(reaction_time / game.tick_time()), now);
    on_the_way_.push_back(now);
    const Input input = on_the_way_.front();
    on_the_way_.pop_front();
    return input;
  }

 private:
  Input wanted(const Game& game) {
    const Figure player = game.cast().player();
    for (; next_ < moves_.size(); ++next_, ticks_ = 0, arrived_ = false) {
      const Move& move = moves_[next_];
      if (move.kind != Move::Kind::turn) {
        if (ticks_++ < move.ticks) return move.input;
        continue;
      }
      const Tile cell = move.tile - game.first_tile();
      const Direction way = direction_of(move.input);
      arrived_ = arrived_ || player.tile == cell;
      if (arrived_ && player.heading == way) continue;
      const bool may_press_early =
          game.info().momentum != Momentum::stands_still && is_next_opening(*game.maze(), player, cell, way);
      return push(arrived_ || may_press_early ? way : player.heading);
    }
    return push(player.heading);
  }

  static bool is_next_opening(const Maze& maze, const Figure& player, Tile cell, Direction way) {
    Tile at = player.tile;
    while (at != cell && maze.contains(at) && !maze.exits(at).has(way)) at = at.moved(player.heading);
    return at == cell;
  }

  Pattern moves_;
  std::size_t next_ = 0;
  int ticks_ = 0;
  bool arrived_ = false;
  std::deque<Input> on_the_way_;
};

}  // namespace wakka
