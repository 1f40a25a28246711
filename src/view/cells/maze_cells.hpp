#pragma once

#include "view/camera.hpp"
#include "view/cells/cell_buffer.hpp"
#include "view/cells/row_lines.hpp"
#include "view/theme/theme.hpp"

namespace wakka::cells {

/// The characters that a scene's maze takes at its smallest.
Size maze_size(const Scene& scene);

/// What is done with a maze that has more rows than there are lines.
enum class Fit : std::uint8_t {
  scroll,  ///< For study and drawing, where distances must be true.
  squeeze  ///< Rows share lines, if the whole maze then shows. Otherwise it scrolls.
};

/// The lines on which all of a scene's maze shows in a field of that size, or nothing if it must scroll.
std::optional<RowLines> lines_for_whole_maze(const Scene& scene, Size field, Fit fit);

/// Where a maze was drawn. The camera's rows are lines.
struct MazeView {
  Camera camera;
  std::vector<int> first_rows;  ///< Of each line.
};

/// Draws a scene's maze and all that is in it: twice as large if there is room, and following the player if it does not
/// fit.
MazeView draw_maze(CellBuffer& buffer, Rect field, const Scene& scene, Accessibility accessibility, Fit fit);

}  // namespace wakka::cells
