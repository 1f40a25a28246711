#pragma once

#include "view/cells/cell_buffer.hpp"
#include "view/theme/theme.hpp"

namespace wakka::cells {

/// Three characters wide, or if `large` a picture in half blocks. Each kind has its own shape, so colour is not needed.
void draw_figure(CellBuffer& buffer, Pixel centre, const Figure& figure, const Scene& scene,
                 Accessibility accessibility, bool large);

/// One character, with a shape and a colour of its own for each kind.
void draw_fruit(CellBuffer& buffer, Pixel place, std::size_t number, const Scene& scene);

}  // namespace wakka::cells
