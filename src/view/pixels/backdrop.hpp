#pragma once

#include "view/theme/theme.hpp"

namespace wakka {

/// How far a backdrop reaches beyond the maze on every side. Thin walls stand astride its edge.
inline int backdrop_overhang(const Theme& theme) { return theme.thin_walls ? 2 : 0; }

/// The part of a maze's picture that does not change: floor, walls and doors.
Image draw_backdrop(const Maze& maze, const Theme& theme, bool walls_lit);

/// Buries the columns from `first_column` on in letters and scraps of colour, the brighter where there are walls.
void draw_garbage(Image& backdrop, const Maze& maze, const Theme& theme, int first_column);

}  // namespace wakka
