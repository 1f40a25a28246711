#pragma once

#include "app/screen/context.hpp"

namespace wakka {

/// Keeps the board that the timeline stands in as a pattern in the library. If a life was lost on it, asks first.
void save_board_as_pattern(Context& context, const Timeline& timeline);

}  // namespace wakka
