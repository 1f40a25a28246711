#pragma once

#include "view/cells/maze_cells.hpp"

namespace wakka::cells {

/// Covers `area` with a scene: its maze and scores, or its show.
MazeView draw_scene(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility,
                    Fit fit = Fit::scroll);

/// Block letters, `heading_rows` high, centred on `top`. Plain letters where there are no half blocks.
void draw_heading(CellBuffer& buffer, Pixel top, std::string_view text, Colour ink);
inline constexpr int heading_rows = 4;

}  // namespace wakka::cells
