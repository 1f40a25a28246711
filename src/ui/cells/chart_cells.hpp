#pragma once

#include "ui/page/page.hpp"
#include "view/cells/cell_buffer.hpp"

namespace wakka::cells {

/// The most bars that a chart should have, so that each has a column.
inline constexpr int most_bars = 36;

void draw_charts(CellBuffer& buffer, Rect area, const Charts& charts);

}  // namespace wakka::cells
