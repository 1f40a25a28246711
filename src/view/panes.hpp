#pragma once

#include <span>
#include <vector>

#include "view/camera.hpp"

namespace wakka {

/// Cameras that share the field and between them keep all those places in sight. There is one as long as the places
/// fit in it. As they part, the rows or columns between them are folded away, so the picture never jumps.
std::vector<Camera> panes_for(Rect field, Size cells, Size cell, std::span<const Spot> places);

}  // namespace wakka
