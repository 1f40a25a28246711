#pragma once

#include "maze/maze_file.hpp"

namespace wakka {

/// Adds all that would keep a maze from playing properly to its problems, and sorts them by place.
/// A maze with no player start is given one. A maze left without errors opens in every game.
void check(MazeFile& file);

// The messages of two warnings, for those who mend their causes or make a maze without ghosts on purpose.
inline constexpr std::string_view no_player_warning = "there is no player start; the player starts here";
inline constexpr std::string_view no_ghosts_warning = "there are no ghost starts, so there will be no ghosts";

}  // namespace wakka
