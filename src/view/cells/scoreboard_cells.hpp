#pragma once

#include "view/cells/maze_cells.hpp"

namespace wakka::cells {

/// Draws the scores, lives and fruit, beside the maze or above it. Returns what is left of `area` for the maze.
Rect draw_scoreboard(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility, Fit fit);

}  // namespace wakka::cells
