#pragma once

#include "ui/page/hotspots.hpp"
#include "ui/page/page.hpp"
#include "view/cells/cell_buffer.hpp"

namespace wakka::cells {

void draw_calendar(CellBuffer& buffer, Rect area, const Page& page, Hotspots& hotspots);

}  // namespace wakka::cells
