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

/// Nothing unless one of those ghosts has a fork ahead. Otherwise a hash that changes when anyone comes to another
/// cell, before which thinking again is useless.
std::optional<std::uint64_t> situation_of(const Game& game, std::bitset<max_ghosts> ghosts);

struct GhostBotInfo {
  std::string_view name;
  std::string_view help;
  std::unique_ptr<GhostBot> (*make)(std::uint64_t seed);
};

std::span<const GhostBotInfo> all_ghost_bots();

/// All that can steer a ghost: `own`, those bots, and the minds.
std::vector<std::string_view> ghost_bot_names();

/// What `--ghost-bot` takes: one of those names for all the ghosts, or one for each with commas between them.
class GhostTeam {
 public:
  /// Throws a `UsageError` that lists the names.
  explicit GhostTeam(std::string_view names);

  /// Gives the ghosts their minds, and seats if there is a bot. Throws a `UsageError` if the names are too few or many.
  Setup in(Setup setup) const;
  /// Only seats the ghosts, if there is a bot. Those that it steers lose any mind that they had.
  Setup with_seats(Setup setup) const;
  /// The same list with `own` in place of each mind. It is empty if that leaves no bot.
  std::string bots() const;
  /// One bot that steers as those do.
  std::unique_ptr<GhostBot> make(std::uint64_t seed) const;

 private:
  std::string_view name_for(std::size_t ghost) const;

  std::vector<std::string_view> names_;
};

}  // namespace wakka
