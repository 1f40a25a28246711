#pragma once

#include <optional>

#include "agents/bot.hpp"
#include "app/shell.hpp"

namespace wakka {

/// What to play, and how.
struct Launch {
  Setup setup;
  bool seed_given = false;  ///< Otherwise each game gets a seed of its own.
  std::optional<BotOptions> bot;

  /// The set-up, with the player's saved options for those that it does not name.
  Setup with(const Settings& settings) const;
  Game new_game(const Settings& settings) const;
};

/// Opens the game's title screen and, if nobody needs to press start, the game on top of it.
void open_game(Shell& shell, const Launch& launch);

}  // namespace wakka
