#pragma once

#include <cstdint>
#include <string_view>

#include "games/game.hpp"

namespace wakka {

enum class Outcome : std::uint8_t { game_over, out_of_ticks, out_of_input };

constexpr std::string_view name_of(Outcome outcome) {
  return std::array{"game_over", "out_of_ticks", "out_of_input"}[static_cast<std::size_t>(outcome)];
}

/// How a game went.
struct Result {
  std::string_view game;
  std::uint64_t seed = 0;
  Status status;
  Counters counters;
  Outcome outcome = Outcome::game_over;
  std::optional<Contest> contest;   ///< With one, the score in `status` is the best of its players'.
  std::vector<Contest> round_ends;  ///< From a batch of versus matches: how it stood as each round ended.
};

/// `otherwise` says why play stopped if the game is not over.
inline Result result_of(const Game& game, Outcome otherwise) {
  Result result{game.info().name, game.seed(), game.status(), game.counters(),
                game.status().over ? Outcome::game_over : otherwise};
  result.status.score = game.best_score();
  if (game.contest() != nullptr) result.contest = *game.contest();
  return result;
}

}  // namespace wakka
