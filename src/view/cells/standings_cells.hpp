#pragma once

#include "view/cells/cell_buffer.hpp"
#include "view/theme/theme.hpp"

namespace wakka::cells {

/// Beside the maze if there is room, and otherwise above it. Returns what is left for the maze.
Rect draw_standings(CellBuffer& buffer, Rect area, const Standings& standings, const Scene& scene,
                    Accessibility accessibility);

}  // namespace wakka::cells
