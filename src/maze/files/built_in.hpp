#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/files/series.hpp"

namespace wakka {

/// The names of the mazes in `assets/mazes/`.
std::vector<std::string> built_in_maze_names();

/// One of them, or one of the tour's from "tour-1" on, or null.
MazePtr built_in_maze(std::string_view name);

inline constexpr std::string_view tour_name = "tour";

/// Our own series. Links and top tens go by it, so its mazes must never change.
const Series& the_tour();

}  // namespace wakka
