#include "maze/files/built_in.hpp"

#include <map>

#include "core/assets.hpp"
#include "core/path.hpp"
#include "core/text.hpp"
#include "maze/formats/formats.hpp"

namespace wakka {
namespace {

using MazesByName = std::map<std::string, MazePtr, std::less<>>;

const MazesByName& built_in_mazes() {
  static const MazesByName mazes = [] {
    MazesByName found;
    for (const Asset& file : all_assets()) {
      if (!file.path.starts_with("mazes/")) continue;
      const std::string name = text_of(Path(file.path).stem());
      MazePlan plan = (file.path.ends_with(".walls") ? read_walls_maze : read_native_maze)(file.text).plan;
      if (plan.name.empty()) plan.name = upper_case(name.substr(0, 1)) + name.substr(1);
      found[name] = std::make_shared<Maze>(std::move(plan));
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
  if (const auto found = built_in_mazes().find(name); found != built_in_mazes().end()) return found->second;
  if (!name.starts_with(concat(tour_name, '-'))) return nullptr;
  const std::size_t number = parse_number<std::size_t>(name.substr(tour_name.size() + 1)).value_or(0);
  return number >= 1 && number <= the_tour().mazes.size() ? the_tour().mazes[number - 1] : nullptr;
}

const Series& the_tour() {
  // Without its comments, which are for those who work on it.
  static const Series tour = read_series(join(asset_lines("series/tour.series"), "\n"), tour_name);
  return tour;
}

}  // namespace wakka
