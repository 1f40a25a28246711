#pragma once

#include "maze/legend.hpp"

namespace wakka {

using SomeRoles = std::vector<std::optional<SignRole>>;

/// Gives each sign that has no role yet a likely one, from the shape of the maze and the usual letters. It is a guess,
/// which is for a person to judge.
std::vector<SignRole> propose_roles(const SignGrid& grid, SomeRoles roles);

/// 0 for a tiny or a rough table, 1 if a wall runs round it, and 2 if it has corridors too.
int likeness_to_a_maze(const SignGrid& grid);

}  // namespace wakka
