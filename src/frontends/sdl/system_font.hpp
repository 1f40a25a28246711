#pragma once

#include "ui/pixels/typesetter.hpp"

namespace wakka {

/// A `SystemFont`. Pango, or Windows itself, finds a font for each script, and shapes and orders the letters.
Coverage draw_in_system_font(const std::string& text, LineMetrics metrics);

}  // namespace wakka
