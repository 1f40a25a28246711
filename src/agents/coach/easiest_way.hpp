#pragma once

#include "agents/coach/way.hpp"

namespace wakka {

/// The way that keeps the player alive for `ticks` with the fewest waits and reversals, and then the fewest turns. It
/// works for a hand that reacts at once, for one that takes `reaction_time`, and for all between. Nothing if the
/// search finds none.
std::optional<Way> easiest_way(const Game& start, std::int64_t ticks);

}  // namespace wakka
