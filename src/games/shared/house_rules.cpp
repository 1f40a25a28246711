#include "games/shared/house_rules.hpp"

#include "core/random.hpp"

namespace wakka {

std::uint32_t HouseRules::start_seed(std::uint64_t seed) const {
  return random_start ? static_cast<std::uint32_t>(Random(seed, 'P').next()) | 1U : 0;
}

Start player_start(const Maze& maze, std::uint32_t start_seed, int level) {
  if (start_seed == 0) return maze.player_start();
  constexpr int safe_distance = 5;
  const auto is_fit = [&maze](Tile tile) {
    const auto is_near = [tile](const Start& ghost) {
      return squared_distance(ghost.tile, tile) < safe_distance * safe_distance;
    };
    return maze[tile].food == Food::dot && std::ranges::none_of(maze.plan().ghosts, is_near);
  };
  const auto count = static_cast<int>(std::ranges::count_if(maze.food_tiles(), is_fit));
  int before = Random(start_seed, static_cast<std::uint64_t>(level)).below(count);
  for (const Tile tile : maze.food_tiles()) {
    if (is_fit(tile) && before-- == 0) return {tile};
  }
  return maze.player_start();
}

}  // namespace wakka
