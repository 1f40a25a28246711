#pragma once

#include <functional>

#include "agents/bots/seat_bots.hpp"
#include "replay/recording/result.hpp"

namespace wakka {

struct Batch {
  Setup setup;
  Lineup bots{.player = BotOptions{}};
  std::int64_t games = 1;
  std::int64_t ticks = 0;  ///< At most, in each game.
  int threads = 1;
};

/// Plays game i with the set-up's seed + i. `report` gets the results one at a time and in order, whatever the
/// number of threads, and memory does not grow with the number of games.
void run_batch(const Batch& batch, const std::function<void(const Result&)>& report);

}  // namespace wakka
