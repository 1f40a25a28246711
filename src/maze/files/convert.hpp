#pragma once

#include <string>
#include <vector>

#include "core/path.hpp"
#include "maze/plan.hpp"

namespace wakka {

struct Conversion {
  std::string bytes;
  std::vector<std::string> warnings;  ///< What the format could not hold.
};

/// Writes a maze that has passed the check in the format that `name`'s extension asks for.
/// Throws an `Error` if it is too large for that format.
Conversion convert_maze(const MazePlan& plan, const Path& name);

/// A playable maze without the flaws that other games' formats put up with and our own does not. A sound one stays as
/// it is.
MazePlan without_flaws(MazePlan plan);

}  // namespace wakka
