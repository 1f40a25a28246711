#pragma once

#include "view/cells/cell_buffer.hpp"
#include "view/theme/theme.hpp"

namespace wakka::cells {

/// A small map of the whole maze, its food and its figures, in the middle of `area`. It needs half blocks and colour.
void draw_map(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility);

}  // namespace wakka::cells
