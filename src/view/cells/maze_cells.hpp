#pragma once

#include "view/camera.hpp"
#include "view/cells/cell_buffer.hpp"
#include "view/theme/theme.hpp"

namespace wakka::cells {

/// The characters that a scene's maze takes at its smallest.
Size maze_size(const Scene& scene);

/// Draws a scene's maze and all that is in it: twice as large if there is room, and following the player if it does not
/// fit.
Camera draw_maze(CellBuffer& buffer, Rect field, const Scene& scene, Accessibility accessibility);

}  // namespace wakka::cells
