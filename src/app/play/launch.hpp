#pragma once

#include <optional>

#include "agents/bots/seat_bots.hpp"
#include "app/daily/daily_game.hpp"
#include "app/play/race.hpp"
#include "app/shell.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/recording/replay_file.hpp"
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
  bool exact = false;   ///< It is a link's, or a link was made of it: no saved option counts, and none is changed.
  bool takes_over = false;
  std::optional<std::uint64_t> first_seed;  ///< For the next game only.
  std::string pattern_name;
  bool from_the_book = false;  ///< In place of `pattern`, the book's for each level.
  std::optional<Date> daily;
  std::shared_ptr<const Rival> rival;
  std::string ghost_bot;
  std::vector<const Strength*> strengths{&usual_strength};
  // What one game between the same players hands on to the next.
  std::array<int, max_players> wins{};
  std::array<std::string, 2> initials;

  Lineup lineup() const { return {bot, ghost_bot, strengths}; }
  bool is_a_contest() const { return setup.take_turns || setup.versus; }

  bool has_a_pattern() const { return from_the_book || !pattern.empty(); }
  /// Ready to play from that start. Throws an `Error` if it does not fit.
  Pattern pattern_for(const Game& start) const;

  /// The set-up, with the player's saved options for those that it does not name.
  Setup with(const Settings& settings) const;
  Game new_game(const Settings& settings) const;
  /// Sets one of the game's options, and unless the launch is exact saves it for later games.
  void choose(Shell& shell, const Option& option, int value);

  /// Whether it is the game as the menu starts it.
  bool is_plain() const;
  GameKind kind() const;
};

Launch daily_launch(Date date);
/// The same game as a replay's, with that as the rival. Throws an `Error` if it does not play as it was recorded.
Launch race_launch(const Replay& replay, std::string rival_name = "your rival");

/// Opens the game itself.
void start_game(Shell& shell, Launch launch);
/// Opens an unfinished game where it was left.
void continue_game(Shell& shell, const Path& replay);

/// Opens the game's title screen, or the one for joining it, and, if nobody needs to press start, the game on top of
/// it.
void open_game(Shell& shell, Launch launch);

/// Opens what a link leads to, or says why it cannot.
void open_link(Shell& shell, std::string_view fragment);

}  // namespace wakka
