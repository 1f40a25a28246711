#pragma once

#include <optional>
#include <vector>

#include "core/path.hpp"
#include "core/random.hpp"
#include "maze/maze.hpp"

namespace wakka {

/// Rooms, dead ends, doors, zones, tunnels on both axes and starts anywhere, kept only if the check passes it.
MazePtr wild_maze(Random& random);

/// Other people's maze files are not ours to hand out. They are looked for in the folder that WAKKA_MAZES names, and
/// otherwise in shared/mazes beside the project.
std::optional<Path> other_peoples_mazes();

/// All of those that can be played, our samples of each format, and the built-in mazes.
std::vector<MazePtr> imported_mazes();

}  // namespace wakka
