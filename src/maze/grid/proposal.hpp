#pragma once

#include <optional>
#include <vector>

#include "maze/grid/legend.hpp"

namespace wakka {

/// Gives each sign that has no role yet a likely one, from the shape of the maze and the usual letters. It is a guess,
/// which is for a person to judge.
std::vector<SignRole> propose_roles(const SignGrid& grid, std::vector<std::optional<SignRole>> roles);

}  // namespace wakka
