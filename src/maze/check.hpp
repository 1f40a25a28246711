#pragma once

#include "maze/maze_file.hpp"

namespace wakka {

/// Adds all that would keep a maze from playing properly to its problems, and sorts them by place.
/// A maze with no player start is given one. A maze left without errors plays in every game.
void check(MazeFile& file);

/// The message of one warning, which those who make a maze without ghosts on purpose can leave out.
inline constexpr std::string_view no_ghosts_warning = "there are no ghost starts, so there will be no ghosts";

}  // namespace wakka
