#pragma once

#include "ui/page/hotspots.hpp"
#include "ui/page/page.hpp"
#include "view/cells/cell_buffer.hpp"

namespace wakka::cells {

inline constexpr Size smallest_terminal{40, 16};

inline bool is_too_small(Size size) {
  return size.width < smallest_terminal.width || size.height < smallest_terminal.height;
}

/// Covers the buffer with a page, or with a request for more room.
Hotspots draw_page(CellBuffer& buffer, const Page& page);

}  // namespace wakka::cells
