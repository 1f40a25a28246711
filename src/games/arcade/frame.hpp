#pragma once

#include <array>

#include "core/input.hpp"
#include "games/arcade/board.hpp"
#include "scene/event.hpp"

namespace wakka::arcade {

/// What the parts of one frame of play share. The parts are inline functions, so that a frame compiles as one piece.
struct Frame {
  /// A ghost's wish to know which way to leave the next tile. It is answered at the end of the frame.
  struct Request {
    std::uint8_t ghost;
    bool blue;
  };

  State& state;
  const Board& board;
  const Level& level;
  Events events;

  std::size_t request_count = 0;
  std::array<Request, 2 * ghost_count> requests{};

  bool caught() const { return events.has(Event::caught); }

  void request_decision(std::size_t ghost, bool blue) {
    requests[request_count++] = {static_cast<std::uint8_t>(ghost), blue};
  }

  void score(int points) {
    state.score += points;
    if (state.score >= extra_life_score && !state.extra_life_given) [[unlikely]] {
      state.extra_life_given = true;
      ++state.lives;
      events.add(Event::extra_life);
    }
  }
};

}  // namespace wakka::arcade
