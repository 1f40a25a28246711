#pragma once

#include <string>
#include <vector>

#include "maze/grid/legend.hpp"

namespace wakka {

struct Proposal {
  std::vector<SignRole> roles;  ///< One for each of the grid's signs.
  std::string doubt;            ///< Why it is not safe to go by, or nothing.
};

/// Gives each sign that the legend does not name a role, from the shape of the maze and the usual letters.
Proposal propose_roles(const SignGrid& grid, const Legend& legend);

}  // namespace wakka
