#pragma once

#include <array>

#include "core/input.hpp"
#include "games/arcade/rules/board.hpp"
#include "scene/event.hpp"

namespace wakka::arcade {

/// What the steps of one frame of play share.
struct Frame {
  /// A ghost's choice of the way out of its next tile. It is queued during a half-step, and made at the frame's end.
  struct Decision {
    std::uint8_t ghost;
    bool blue;  ///< As the ghost was when this was queued.
  };

  State& state;
  const Board& board;
  const Level& level = board.level(state.level);
  Events events;

  std::size_t queued = 0;
  std::array<Decision, 2 * ghost_count> decisions{};

  bool caught() const { return events.has(Event::caught); }
  int dots_left() const { return board.dots_to_clear - state.dots_eaten; }

  void queue_decision(std::size_t ghost) {
    decisions[queued++] = {static_cast<std::uint8_t>(ghost), state.ghosts[ghost].blue};
  }
};

}  // namespace wakka::arcade
