#pragma once

#include "view/cells/cell_buffer.hpp"
#include "view/page/hotspots.hpp"
#include "view/page/page.hpp"

namespace wakka::cells {

void draw_calendar(CellBuffer& buffer, Rect area, const Page& page, Hotspots& hotspots);

}  // namespace wakka::cells
