#pragma once

#include "view/camera.hpp"
#include "view/cells/cell_buffer.hpp"
#include "view/theme/theme.hpp"

namespace wakka::cells {

/// Covers `area` with a scene: its maze and scores, or its show.
Camera draw_scene(CellBuffer& buffer, Rect area, const Scene& scene, Accessibility accessibility);

/// Block letters, `heading_rows` high, centred on `top`. Plain letters where there are no half blocks.
void draw_heading(CellBuffer& buffer, Pixel top, std::string_view text, Colour ink);
inline constexpr int heading_rows = 4;

}  // namespace wakka::cells
