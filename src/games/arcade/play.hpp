#pragma once

#include "core/input.hpp"
#include "games/arcade/board.hpp"
#include "scene/event.hpp"

namespace wakka::arcade {

/// One frame of play, after the clock has advanced. The order of its steps is the machine's, and it matters.
Events play_frame(State& state, const Board& board, Input stick);

/// Puts everyone on their starts and resets all that does not outlast a life.
void start_life(State& state, const Board& board);

}  // namespace wakka::arcade
