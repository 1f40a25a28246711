#pragma once

#include "agents/bots/versus_bot.hpp"

namespace wakka::net {

/// A bot in one place of a match, whatever that place has to do.
class StandIn {
 public:
  /// It runs as `runner` does if that is given. Otherwise it plays versus at that strength, and a race as `greedy`.
  StandIn(std::size_t player, const Strength& strength, std::optional<BotOptions> runner = {})
      : player_(player), strength_(&strength), runner_options_(std::move(runner)) {}

  Input choose(const Game& game);

 private:
  std::size_t player_;
  const Strength* strength_;
  std::optional<BotOptions> runner_options_;
  // Most places never need a bot, so none is made before it has to choose.
  std::unique_ptr<VersusBot> rival_;
  std::unique_ptr<Bot> runner_;
};

}  // namespace wakka::net
