#pragma once

#include "view/camera.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

/// The room that the standings take above the maze.
inline constexpr int standings_height = 24;

// These are for a scene that has standings.

/// The players' scores above the maze, and the footer below it.
void paint_standings(Canvas canvas, const Scene& scene, Accessibility accessibility);
/// The tags over the figures that players steer.
void paint_tags(Canvas pane, const Camera& camera, const Scene& scene, Accessibility accessibility);
/// The news, in a part of the maze where it hides no player if there is one.
void paint_news(Canvas canvas, Rect maze, std::span<const Camera> panes, const Scene& scene,
                Accessibility accessibility);

}  // namespace wakka
