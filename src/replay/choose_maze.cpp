#include "replay/choose_maze.hpp"

#include "core/text.hpp"
#include "maze/reading.hpp"

namespace wakka {

std::string choose_maze(Setup& setup, const std::string& name_or_path) {
  setup.random_mazes = lower_case(name_or_path) == "random";
  setup.mazes.clear();
  if (setup.random_mazes) return "";
  const MazeFile file = load_maze(name_or_path);
  setup.mazes = {playable(file, display_name(name_or_path))};
  return describe_problems(file, display_name(name_or_path));
}

}  // namespace wakka
