#pragma once

// Draws a pattern's route on a scene.

#include "agents/coach/route_map.hpp"

namespace wakka {

/// A line, with an arrow out of each turn. Risky turns are ringed.
void mark_part_of_route(Scene& scene, const RouteMap& map, PatternPath::Leg part, Ink ink);

/// Each leg in a colour of its own, with its number where it begins.
void mark_whole_route(Scene& scene, const RouteMap& map);

/// "left, up, RIGHT!", with the risky ones so marked.
std::string turns_in_words(const RouteMap& map, std::span<const PatternPath::Visit* const> turns);

}  // namespace wakka
