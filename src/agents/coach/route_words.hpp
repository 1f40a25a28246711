#pragma once

#include "agents/coach/route_map.hpp"

namespace wakka {

/// How long a route is, and how it bears late turns, as far as its check has come. Each is a label and a value.
std::vector<std::pair<std::string, std::string>> facts_of(const RouteMap& map);

}  // namespace wakka
