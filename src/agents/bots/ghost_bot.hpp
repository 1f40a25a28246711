#pragma once

#include <memory>
#include <span>

#include "games/game.hpp"

namespace wakka {

/// A program that steers seated ghosts. The same game and seed always get the same play from it.
class GhostBot {
 public:
  GhostBot() = default;
  GhostBot(const GhostBot&) = delete;
  GhostBot& operator=(const GhostBot&) = delete;
  virtual ~GhostBot() = default;

  /// Sets the sticks of those ghosts for the next tick.
  virtual void choose(const Game& game, std::bitset<max_ghosts> ghosts, Inputs& inputs) = 0;
};

struct GhostBotInfo {
  std::string_view name;
  std::string_view help;
  std::unique_ptr<GhostBot> (*make)(std::uint64_t seed);
};

std::span<const GhostBotInfo> all_ghost_bots();

/// Throws a `UsageError` that lists the ghost bots.
const GhostBotInfo& ghost_bot_named(std::string_view name);

}  // namespace wakka
