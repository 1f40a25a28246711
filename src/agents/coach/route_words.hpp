#pragma once

#include "agents/coach/route_map.hpp"
#include "view/page/page.hpp"

namespace wakka {

/// How long a route is, and how it bears late turns, as far as its check has come.
std::vector<Fact> facts_of(const RouteMap& map);

}  // namespace wakka
