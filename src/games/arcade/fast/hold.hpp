#pragma once

// The fast path. It gives exactly what the rules give, and tests/games/arcade/fast_test.cpp holds it to that.
//
// Most moves only take a figure a pixel further, and in most frames no timer runs out. So it forecasts how long that
// will last, and asks the rules only about the other moves. When anything happens that the forecast did not allow for,
// it drops the forecast and lets the rules finish the frame.

#include "games/arcade/fast/forecast.hpp"
#include "games/arcade/rules/plain_rules.hpp"
#include "games/shared/contract.hpp"

namespace wakka::arcade::fast {

/// Plays from one to `most_frames` frames, of which only the last can have an event.
HoldResult hold(const PlainRules& rules, ForecastState& state, Input stick, int most_frames);

}  // namespace wakka::arcade::fast
