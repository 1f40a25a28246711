#pragma once

// What spoils a maze in which the check finds no error. Only playing it shows these.

#include <functional>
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
  std::size_t ghosts = 0;  ///< Those that play.
  bool has_a_hazard = false;
  std::optional<std::int64_t> solved_in;  ///< Ticks, if a way was found.
};

/// Is called often during long work, with the means to say in a line how far that has come.
using Progressing = std::function<void(const std::function<std::string()>&)>;

/// Tries a checked maze in each game, and adds a caution for each kind of hazard. One with errors gets no trials.
std::vector<Trial> try_in_every_game(MazeFile& file, Proof proof, int threads = 1, const Progressing& progress = {});

/// "plays in every game", or what stands in the way of saying so.
std::string verdict_of(const std::vector<Trial>& trials);

/// All that `maze check` prints of a maze: its problems, its counts and verdict, and the picture of any proposal.
std::string describe_trials(const MazeFile& file, std::string_view source, const std::vector<Trial>& trials);

}  // namespace wakka
