#include "support/mazes.hpp"

#include "maze/check.hpp"
#include "support/support.hpp"
#include "tiled/tiled.hpp"

namespace wakka {

MazeFile checked(std::string_view bytes, const Path& name, std::string_view legend) {
  MazeFile file = parse_maze(bytes, name, with_tiled(legend.empty() ? Legend() : Legend(legend)));
  check(file);
  return file;
}

std::vector<std::string> problems_of(const MazeFile& file) {
  std::vector<std::string> found;
  for (const Problem& each : file.problems)
    found.push_back(concat(each.where.line, ':', each.where.column, ' ', name_of(each.severity), ' ', each.message));
  return found;
}

std::string counts_of(const MazePlan& plan) {
  return concat(plan.width(), 'x', plan.height(), ' ', plan.count(Food::dot), ' ', plan.count(Food::energizer), ' ',
                plan.ghosts.size());
}

MazePtr wild_maze(Random& random) {
  while (true) {
    MazePlan plan{.cells = {random.between(2, 12), random.between(1, 12)}, .thin_walls = random.percent(25)};
    for (Cell& cell : plan.cells) {
      const int kind = random.below(20);
      if (kind < 12)
        cell = {Ground::floor, kind < 3 ? Food::energizer : Food::dot, random.percent(10), random.percent(15)};
      if (kind == 12 || kind == 13) cell.ground = kind == 12 ? Ground::door : Ground::house;
      if (plan.thin_walls && random.percent(30)) cell.fences.add(static_cast<Direction>(random.below(4)));
    }
    const auto anywhere = [&] {
      return Start{{random.below(plan.width()), random.below(plan.height())}, random.percent(20)};
    };
    plan.player = anywhere();
    for (int ghosts = random.below(6); ghosts > 0; --ghosts) plan.ghosts.push_back(anywhere());
    MazeFile file = as_maze_file(plan);
    file.lenient = true;
    check(file);
    if (!file.has_errors()) return std::make_shared<Maze>(file.plan);
  }
}

std::optional<Path> other_peoples_mazes() {
  if (const char* named = std::getenv("WAKKA_MAZES")) return named;
  const Path beside = source_path("../shared/mazes");
  return std::filesystem::is_directory(beside) ? std::optional(beside) : std::nullopt;
}

std::vector<MazePtr> imported_mazes() {
  std::vector<Path> folders{source_path("tests/release-1/mazes"), source_path("assets/mazes")};
  if (const auto others = other_peoples_mazes()) folders.push_back(*others);
  std::vector<Path> paths;
  for (const Path& folder : folders) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (entry.is_regular_file()) paths.emplace_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  std::vector<MazePtr> mazes;
  for (const Path& path : paths) {
    if (const MazeFile file = load_maze(text_of(path)); !file.has_errors()) mazes.push_back(playable(file, ""));
  }
  return mazes;
}

}  // namespace wakka
