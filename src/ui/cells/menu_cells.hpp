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

/// The one that one switch would press.
inline void draw_lit_button(CellBuffer& buffer, Rect line, const std::string& label) {
  buffer.fill(line, chrome::accent, true);
  buffer.write(line.middle(), label, chrome::paper, Align::centre);
}

/// Three stars, of which `count` are won.
std::string stars_text(const CellBuffer& buffer, int count);

}  // namespace wakka::cells
