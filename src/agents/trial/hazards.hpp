#pragma once

// What spoils a maze in which the check finds no error. Only playing it shows these.

#include <string>
#include <vector>

#include "games/game.hpp"

namespace wakka {

/// How hard to look for a way to clear the first level without a death.
enum class Proof : std::uint8_t {
  none,
  quick,  ///< A few seconds at most. It may end without an answer.
  full,
};

/// What came of trying a maze in one game.
struct Trial {
  const GameInfo* game;
  bool has_a_hazard = false;
  std::optional<std::int64_t> solved_in;  ///< Ticks, if a way was found.
};

/// Tries a checked maze in each game, and adds a caution for each kind of hazard. One with errors gets no trials.
std::vector<Trial> try_in_every_game(MazeFile& file, Proof proof, int threads = 1);

/// "plays in every game", or what stands in the way of saying so.
std::string verdict_of(const std::vector<Trial>& trials);

}  // namespace wakka
