#pragma once

#include "view/camera.hpp"
#include "view/theme/theme.hpp"

namespace wakka {

/// Draws one stroke of an overlay. Targets beyond the canvas are held at its edge.
void paint_mark(Canvas canvas, const Mark& mark, const Camera& camera, Colour colour, Colour paper);

}  // namespace wakka
