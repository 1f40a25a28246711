#pragma once

#include <optional>
#include <vector>

#include "core/path.hpp"
#include "core/random.hpp"
#include "maze/maze.hpp"
#include "maze/maze_file.hpp"

namespace wakka {

/// Read in any format, Tiled's too, and checked.
MazeFile checked(std::string_view bytes, const Path& name = "m", std::string_view legend = "");

/// Each as "line:column severity message".
std::vector<std::string> problems_of(const MazeFile& file);

/// "20x19 88 4 0": its size, dots, energizers and ghosts.
std::string counts_of(const MazePlan& plan);

/// Rooms, dead ends, doors, zones, tunnels on both axes and starts anywhere, kept only if the check passes it.
MazePtr wild_maze(Random& random);

/// Other people's maze files are not ours to hand out. They are looked for in the folder that WAKKA_MAZES names, and
/// otherwise in shared/mazes beside the project.
std::optional<Path> other_peoples_mazes();

/// All of those that can be played, our samples of each format, and the built-in mazes.
std::vector<MazePtr> imported_mazes();

}  // namespace wakka
