#pragma once

#include <optional>

#include "agents/bots/bot.hpp"
#include "app/shell.hpp"
#include "replay/pattern/pattern.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// What to play, and how.
struct Launch {
  Setup setup;
  bool seed_given = false;  ///< Otherwise each game gets a seed of its own.
  bool practice = false;
  bool unranked = false;  ///< Enters no score, as when a maze is tried from the editor.
  std::optional<BotOptions> bot;
  Pattern pattern;  ///< Plays itself, or in practice is drawn as a guide.
  Path record;
  bool shared = false;  ///< Someone else set it up, so `open_game` keeps the player's saved switches out of it.

  /// The set-up, with the player's saved options for those that it does not name.
  Setup with(const Settings& settings) const;
  Game new_game(const Settings& settings) const;
};

/// Opens the game itself.
void start_game(Shell& shell, const Launch& launch);

/// Opens the game's title screen and, if nobody needs to press start, the game on top of it.
void open_game(Shell& shell, Launch launch);

/// Opens a replay, a maze or a pattern, whichever the bytes are.
void open_file(Shell& shell, const Path& name, std::string_view bytes);

}  // namespace wakka
