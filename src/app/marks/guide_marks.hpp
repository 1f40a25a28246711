#pragma once

#include "agents/coach/pattern_guide.hpp"

namespace wakka {

/// Draws the route ahead of the player, or all of it, and says how they stand in colour and in words.
void mark_guide(Scene& scene, const PatternGuide& guide, bool whole_route);

}  // namespace wakka
