#pragma once

#include "agents/coach/route_map.hpp"
#include "view/canvas.hpp"

namespace wakka {

/// A page for printing, dark on white, with a picture of the maze for each leg. The map's check must be done.
Image pattern_sheet(const RouteMap& map, std::string_view name);

}  // namespace wakka
