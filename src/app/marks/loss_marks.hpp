#pragma once

// Where in a maze something was lost.

#include "play/stats/stats.hpp"
#include "ui/page/page.hpp"

namespace wakka {

/// The maze of a level with nothing in it.
Scene empty_maze(Setup setup, int level);

/// Tints each cell by its amount and writes that on it. Where cells are small, a number stands for its neighbours too.
/// If any would have three digits, all are percentages of the total, and it returns true.
bool mark_amounts(Scene& scene, const CellAmounts& amounts);

/// The frames lost at each corner of `maze`, for each game on average.
void show_corners(Page& page, Scene maze, const MazeLosses& losses);

}  // namespace wakka
