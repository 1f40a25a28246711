#pragma once

#include "app/shell.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// Keeps the board that the timeline stands in as a pattern in the library. If a life was lost on it, asks first.
void save_board_as_pattern(Shell& shell, const Timeline& timeline);

}  // namespace wakka
