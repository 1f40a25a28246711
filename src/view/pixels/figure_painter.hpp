#pragma once

#include "view/theme/theme.hpp"

namespace wakka {

/// Stamps a figure's sprites, centred on `centre`. The scene gives the time and the state of fright.
void paint_figure(Canvas canvas, Pixel centre, const Figure& figure, const Scene& scene, const Theme& theme,
                  Accessibility accessibility);

}  // namespace wakka
