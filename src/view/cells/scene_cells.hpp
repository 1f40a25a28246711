#pragma once

#include "view/camera.hpp"
#include "view/cells/sheet.hpp"
#include "view/theme.hpp"

namespace wakka::cells {

/// Covers `area` with a scene: its maze and scores, or its show.
Camera draw_scene(Sheet& sheet, Rect area, const Scene& scene, Comfort comfort);

/// Block letters, `heading_rows` high, centred on `top`. Plain letters where there are no half blocks.
void draw_heading(Sheet& sheet, Pixel top, std::string_view text, Colour ink);
inline constexpr int heading_rows = 4;

}  // namespace wakka::cells
