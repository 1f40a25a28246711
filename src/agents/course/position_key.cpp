#include "agents/course/position_key.hpp"

namespace wakka {

std::uint64_t position_key(const Game& game) {
  Hasher hasher;
  hasher(game.info().name, game.maze()->layout_hash());
  game.visit([&](const auto& match) { match.add_position(hasher); });
  if (const Contest* contest = game.contest()) hasher(*contest);
  return hasher.hash();
}

}  // namespace wakka
