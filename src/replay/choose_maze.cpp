#include "replay/choose_maze.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace wakka {

std::string choose_mazes(Setup& setup, std::span<const std::string> names, const ReadOptions& options) {
  if (std::ranges::count(names, "random", lower_case) > 0) {
    if (names.size() > 1) throw UsageError("random is a series by itself, and cannot be one of several mazes");
    setup.use({});
    setup.random_mazes = true;
    return "";
  }
  const SourcedMazes all = load_mazes(names, options);
  std::string warnings;
  setup.use(playable(all, warnings));
  return warnings;
}

MazePtr maze_in_play(const Game& game) {
  const MazePtr& maze = game.maze();
  if (!std::ranges::all_of(maze->food_tiles(), [&](Tile tile) { return maze->reachable(tile); }))
    throw UsageError("level 256's board is no maze that can be played by itself; start a game on that level");
  return maze;
}

MazePlan maze_to_keep(const Game& game) {
  MazePlan plan = maze_in_play(game)->plan();
  if (game.has_random_mazes()) plan.name = concat("Level ", game.status().level, " of seed ", game.setup().seed);
  return plan;
}

}  // namespace wakka
