#pragma once

#include <array>

#include "core/input.hpp"
#include "games/arcade/rules/board.hpp"
#include "scene/event.hpp"

namespace wakka::arcade {

/// What the steps of one frame of play share.
struct Frame {
  /// A ghost asks which way to leave the next tile. It gets its answer at the end of the frame.
  struct Request {
    std::uint8_t ghost;
    bool blue;  ///< As it was when it asked.
  };

  State& state;
  const Board& board;
  const Level& level = board.level(state.level);
  Events events;

  std::size_t request_count = 0;
  std::array<Request, 2 * ghost_count> requests{};

  bool caught() const { return events.has(Event::caught); }
  int dots_left() const { return board.dots_to_clear - state.dots_eaten; }

  void request_decision(std::size_t ghost) {
    requests[request_count++] = {static_cast<std::uint8_t>(ghost), state.ghosts[ghost].blue};
  }
};

}  // namespace wakka::arcade
