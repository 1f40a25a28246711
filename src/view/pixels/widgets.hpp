#pragma once

// The parts of a page other than its scene, in pixels.

#include "view/page/page.hpp"

namespace wakka {

inline constexpr int panel_width = 164;

void paint_menu(Canvas canvas, Rect area, const Page& page, Hotspots& hotspots);
void paint_panel(Canvas canvas, Rect area, const Page& page, Hotspots& hotspots);

/// The status line, the progress bar and the hints.
void paint_footer(Canvas canvas, Rect area, const Page& page, Hotspots& hotspots);
int footer_height(const Page& page, int width);

void paint_toast(Canvas canvas, Rect area, std::string_view text);

}  // namespace wakka
