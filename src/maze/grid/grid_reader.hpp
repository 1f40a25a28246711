#pragma once

#include "core/message.hpp"
#include "maze/legend.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

inline constexpr std::string_view tiled_signs =
    msgid("global tile ids: the id that Tiled shows plus its tile set's firstgid, and 0 for no tile");

/// The maze that a grid is with one role for each of its signs.
MazeFile maze_from_roles(const SignGrid& grid, const std::vector<SignRole>& roles);

/// The same by a legend, which may be empty or incomplete. If the role of a sign has to be guessed, the maze is only a
/// proposal, and has an error that says so.
MazeFile read_grid(const SignGrid& grid, const Legend& legend);

/// Whether a maze's `o` is unlikely to be an energizer, as it is in our own format.
bool has_odd_energizers(const MazePlan& plan);

}  // namespace wakka
