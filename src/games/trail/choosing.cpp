#include "games/trail/choosing.hpp"

namespace wakka::trail {

void leave_scent(History& history, const Maze& maze, Tile cell) {
  const auto strongest = follow_scent(history, maze, cell, maze.exits(cell));
  history[cell].scent = 1 + (strongest ? history[maze.neighbour(cell, *strongest)].scent : 0);
}

std::optional<Direction> choose_greedily(State& state, const Maze& maze, const Ghost& ghost) {
  const Tile here = ghost.mover.cell;
  const Directions preferred =
      ghost.fleeing ? directions_towards(state.player.cell, here) : directions_towards(here, state.player.cell);
  const Directions open = preferred & maze.exits(here);
  return open.empty() ? std::nullopt : std::optional(state.random.pick(open));
}

std::optional<Direction> follow_scent(const History& history, const Maze& maze, Tile cell, Directions ways) {
  std::optional<Direction> best;
  std::uint64_t highest = 0;
  for (const Direction way : all_directions) {
    const std::uint64_t scent = ways.has(way) ? history[maze.neighbour(cell, way)].scent : 0;
    if (scent <= highest) continue;
    highest = scent;
    best = way;
  }
  return best;
}

Direction explore(const History& history, const Maze& maze, Tile cell, Directions ways, std::size_t ghost,
                  Random& random) {
  Directions least_visited;
  std::uint32_t fewest = ~0U;
  for (const Direction way : all_directions) {
    if (!ways.has(way)) continue;
    const std::uint32_t visits = history[maze.neighbour(cell, way)].visits[ghost];
    if (visits < fewest) least_visited = {};
    if (visits <= fewest) least_visited.add(way);
    fewest = std::min(fewest, visits);
  }
  return random.pick(least_visited);
}

std::optional<Direction> choose_way(State& state, const Maze& maze, std::size_t number) {
  Ghost& ghost = state.ghosts[number];
  const Directions exits = maze.exits(ghost.mover.cell);
  if (exits.empty()) return std::nullopt;
  if (!is_turning(exits)) return exits.onward(ghost.mover.heading).first();

  if (!ghost.fleeing && state.random.percent(scent_percent(state.round.level))) {
    ghost.last_method = Method::scent;
    if (const auto way = follow_scent(state.history, maze, ghost.mover.cell, exits)) return way;
  }
  if (state.random.percent(50)) {
    ghost.last_method = Method::greedy;
    if (const auto way = choose_greedily(state, maze, ghost)) return way;
  }
  ghost.last_method = Method::explore;
  return explore(state.history, maze, ghost.mover.cell, exits, number, state.random);
}

}  // namespace wakka::trail
