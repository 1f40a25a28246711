#include "maze/built_in.hpp"

#include <map>

#include "core/assets.hpp"
#include "core/files.hpp"
#include "maze/formats/native.hpp"

namespace wakka {
namespace {

using MazesByName = std::map<std::string, MazePtr, std::less<>>;

const MazesByName& built_in_mazes() {
  static const MazesByName mazes = [] {
    MazesByName found;
    for (const Asset& file : all_assets()) {
      if (!file.path.starts_with("mazes/")) continue;
      found[Path(file.path).stem().string()] = std::make_shared<Maze>(read_native_maze(file.text).plan);
    }
    return found;
  }();
  return mazes;
}

}  // namespace

std::vector<std::string> built_in_maze_names() {
  std::vector<std::string> names;
  for (const auto& [name, maze] : built_in_mazes()) names.push_back(name);
  return names;
}

MazePtr built_in_maze(std::string_view name) {
  const auto found = built_in_mazes().find(name);
  return found == built_in_mazes().end() ? nullptr : found->second;
}

}  // namespace wakka
