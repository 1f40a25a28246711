#pragma once

#include "view/camera.hpp"
#include "view/cells/sheet.hpp"
#include "view/theme.hpp"

namespace wakka::cells {

/// The characters that a scene's maze takes at its smallest.
Size maze_size(const Scene& scene);

/// Draws a scene's maze and all that is in it: twice as large if there is room, and following the player if it does not
/// fit.
Camera draw_maze(Sheet& sheet, Rect field, const Scene& scene, Comfort comfort);

}  // namespace wakka::cells
