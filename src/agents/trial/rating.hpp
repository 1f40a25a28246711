#pragma once

#include <string_view>

#include "agents/trial/hazards.hpp"

namespace wakka {

/// How hard the first level of a game is, by how its bots fare.
struct Rating {
  static constexpr int greedy_games = 40;
  static constexpr int search_games = 4;

  // The shares of their games in which they clear it before their lives are gone.
  double greedy_clears = 0;
  double search_clears = 0;
  double deaths = 0;  ///< Of the greedy bot, for each whole board's worth of food that it eats.

  std::string_view word() const;
};

/// The result does not depend on the number of threads. They take turns to call `progress`.
Rating rate(const Setup& setup, int threads, const Progressing& progress = {});

}  // namespace wakka
