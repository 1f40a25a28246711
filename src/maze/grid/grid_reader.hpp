#pragma once

#include "maze/grid/legend.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

/// The maze that a grid is with one role for each of its signs.
MazeFile maze_from_roles(const SignGrid& grid, const std::vector<SignRole>& roles);

/// The same by a legend, which may be empty or incomplete. What is guessed gets a warning. It gets an error if the
/// guess is not safe, or if `may_guess` is off because nobody would see the warning.
MazeFile read_grid(const SignGrid& grid, const Legend& legend, bool may_guess);

}  // namespace wakka
