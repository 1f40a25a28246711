// What is true after every frame. Debug builds assert it.

#include "games/arcade/rules/plain_rules.hpp"

namespace wakka::arcade {
namespace {

Ground ground_at(const Board& board, Pixel pixel) {
  const Tile cell = tile_of(pixel) - board.origin;
  return board.maze->contains(cell) ? (*board.maze)[cell].ground : Ground::floor;
}

}  // namespace

std::string_view PlainRules::broken_invariant(const State& state) const {
  const Board& now = board(state);
  const bool split = now.is_split_screen();  // On level 256 dots come back, and anyone may be in a wall.
  if (state.player.tile != tile_of(state.player.position)) return "the player's tile is stale";
  if (state.player.position != now.wrapped(state.player.position)) return "the player is beyond a tunnel's end";
  if (!split && state.food.size() != dots_left(state)) return "dots eaten and dots left do not add up";
  if (!split && ground_at(now, state.player.position) != Ground::floor) return "the player is in a wall";
  for (const Ghost& ghost : state.ghosts) {
    if (ghost.place == Place::absent) continue;
    // A ghost that was eaten in the doorway can revive far from its seat, and strays until it next comes out.
    const bool may_stray = split || (now.quirks.stray_eyes && !ghost.on_the_maze());
    if (!may_stray && ground_at(now, ghost.position) == Ground::wall) return "a ghost is in a wall";
    if (ghost.position != now.wrapped(ghost.position)) return "a ghost is beyond a tunnel's end";
    if (ghost.blue && !ghost.is_eyes() && !state.fright.on()) return "a ghost is blue without fright";
    if (ghost.on_the_maze() && ghost.tile != tile_of(ghost.position) && ghost.position != now.doorstep)
      return "a ghost's tile is stale";
  }
  return {};
}

}  // namespace wakka::arcade
