#pragma once

#include "view/cells/sheet.hpp"
#include "view/theme.hpp"

namespace wakka::cells {

/// Three characters wide, or if `large` a picture in half blocks. Each kind has its own shape, so colour is not needed.
void draw_figure(Sheet& sheet, Pixel centre, const Figure& figure, const Scene& scene, Comfort comfort, bool large);

}  // namespace wakka::cells
