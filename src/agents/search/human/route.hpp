#pragma once

#include <span>
#include <vector>

#include "agents/search/human/exact_play.hpp"
#include "replay/pattern/pattern.hpp"

namespace wakka {

/// The way out of each junction in turn, straight on included.
using Route = std::vector<Direction>;

/// The tolerance at the worse of the two chances, from plays that no search has seen. 0 if the route does not meet the
/// demands.
float tolerance_of(const ArcadeMatch& start, const Route& route, const Demands& demands);

int turns_in(const Route& route);

/// The part of a route before it has eaten that many dots, or an energizer.
Route opening_of(const ArcadeMatch& start, const Route& route, int dots);

Pattern pattern_for(const ArcadeMatch& start, const Route& route);

/// The route that some inputs follow, if they follow one.
Route route_of(ArcadeMatch match, std::span<const Input> inputs);

}  // namespace wakka
