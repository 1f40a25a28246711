#pragma once

#include "scene/scene.hpp"

namespace wakka {

/// A still scene of a maze with everyone on their starts. It need not be playable.
Scene still_scene(const MazePlan& plan);

/// The size that shows all of it.
Size whole_size(const Scene& still);

/// Any scene with a maze, as a picture of just that maze.
Scene whole_maze_scene(Scene scene);

}  // namespace wakka
