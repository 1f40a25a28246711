#pragma once

#include "ui/page/hotspots.hpp"
#include "ui/page/page.hpp"
#include "view/cells/cell_buffer.hpp"

namespace wakka::cells {

/// Covers `area` with a page's menu, and with its scene where there is room.
void draw_menu(CellBuffer& buffer, Rect area, const Page& page, Hotspots& hotspots);

inline void add_hotspot(Hotspots& hotspots, Rect area, Target target) {
  hotspots.areas.push_back({area, area, std::move(target)});
}

/// Three stars, of which `count` are won.
std::string stars_text(const CellBuffer& buffer, int count);

}  // namespace wakka::cells
