#pragma once

#include "core/input.hpp"
#include "games/arcade/board.hpp"
#include "games/contract.hpp"

namespace wakka::arcade {

/// Frames of play, up to the first that has an event or is part of a freeze.
HoldResult play_frames(State& state, const Board& board, Input stick, int most_frames);

/// Puts everyone on their starts and resets all that does not outlast a life.
void start_life(State& state, const Board& board);

}  // namespace wakka::arcade
