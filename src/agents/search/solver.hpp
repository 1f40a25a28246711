#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/game.hpp"

namespace wakka {

enum class Goal : std::uint8_t {
  clear,    ///< Every board without a death.
  perfect,  ///< The same, with every point that the arcade game offers.
  human,    ///< Plain turns that take both fruits, and hold together when they are pressed late.
};

inline constexpr std::array<std::string_view, 3> goal_names{"clear", "perfect", "human"};

struct SolveJob {
  Setup setup;
  Goal goal = Goal::clear;
  int levels = 1;
  int threads = 1;
  int effort = 1;    ///< Widens the search, for better solutions.
  int attempts = 4;  ///< At clearing a board, each four times as wide as the last.

  /// An earlier run's inputs. The boards in them that meet the goal are kept.
  std::vector<Input> earlier;
  /// Gets the game and all its inputs each time that a board is solved.
  std::function<void(const Game&, const std::vector<Input>&)> solved_board;
  /// Gets a line about the work in hand. Returning false ends the search.
  std::function<bool(const std::function<std::string()>&)> keep_going;
};

/// Whether the board in play is the arcade game's level 256.
bool cannot_be_cleared(const Game& game);

/// Returns the number of boards solved. The result does not depend on the number of threads.
int solve(const SolveJob& job);

}  // namespace wakka
