#pragma once

#include <variant>

#include "agents/bots/seat_bots.hpp"
#include "core/message.hpp"
#include "play/lesson/exercise.hpp"
#include "play/race.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/recording/timeline.hpp"
#include "store/label.hpp"
#include "store/link.hpp"

namespace wakka {

/// A pattern to play or to follow. It is empty if there is none.
struct NamedPattern {
  Pattern moves;
  std::string name;
  bool is_the_book = false;  ///< In place of `moves`, the book's for each level.

  bool empty() const { return moves.empty() && !is_the_book; }
  /// Ready to play from that start. Throws an `Error` if it does not fit.
  Pattern from(const Game& start) const;
};

namespace mode {

/// One person's game, for the top ten.
struct Ranked {
  std::optional<std::uint64_t> first_seed;  ///< For this game only.
};
/// A maze that is tried from the editor.
struct Trial {};
struct Practice {
  NamedPattern guide;
  bool takes_over = false;  ///< From a replay.
};
struct Daily {
  Date date;
  bool follows_today = false;  ///< After midnight, the next game is of the new day.
};
struct Race {
  std::shared_ptr<const Rival> rival;
};
/// Versus, or taking turns.
struct Contest {
  // What one game between the same players hands on to the next.
  std::array<int, max_players> wins{};
  std::array<std::string, 2> initials;
};
/// A pattern plays by itself.
struct Pattern {
  NamedPattern pattern;
};
/// A lesson, or a death that the coach goes over.
struct Lesson {
  std::shared_ptr<const Exercise> exercise;
  bool demonstrates = false;
  std::string name;  ///< Stars are kept under it, unless it is empty.
};
struct Watch {
  std::shared_ptr<const Replay> replay;
  NamedPattern guide;
  std::int64_t from_tick = 0;
};

}  // namespace mode

using Mode = std::variant<mode::Ranked, mode::Trial, mode::Practice, mode::Daily, mode::Race, mode::Contest,
                          mode::Pattern, mode::Lesson, mode::Watch>;

inline Mode usual_mode(const Setup& setup) {
  return setup.take_turns || setup.versus ? Mode(mode::Contest{}) : mode::Ranked{};
}

/// The options that the player has saved, by game.
using SavedOptions = std::map<std::string, decltype(Setup::options), std::less<>>;

/// What to play, and how.
struct Plan {
  Setup setup;
  bool seed_given = false;  ///< Otherwise each game gets a seed of its own.
  bool exact = false;       ///< It is a link's, or a link was made of it: no saved option counts, and none is changed.
  Mode mode = usual_mode(setup);
  Lineup lineup;
  Path record;  ///< A file that gets each game's replay too.

  /// Null unless that is its mode.
  template <class SomeMode>
  const SomeMode* as() const {
    return std::get_if<SomeMode>(&mode);
  }
  template <class SomeMode>
  SomeMode* as() {
    return std::get_if<SomeMode>(&mode);
  }
  template <class SomeMode>
  bool is() const {
    return std::holds_alternative<SomeMode>(mode);
  }

  /// That which plays, or is drawn as a guide.
  const NamedPattern& pattern() const;
  /// The date under whose rules it is played, if any.
  std::optional<Date> daily() const;
  /// What its replay is kept as. Nothing if it has none of its own.
  std::optional<GameKind> kind() const;
  /// Whether it is the game as the menu starts it.
  bool is_plain() const;

  /// The set-up, with the saved options for those that it does not name.
  Setup with(const SavedOptions& saved) const;
  Game new_game(const SavedOptions& saved) const;
  /// A new game, or else the replay or the position that the mode begins with.
  Timeline start(const SavedOptions& saved) const;
  /// For the next game of the same kind.
  Plan again(Date today) const;
};

Plan daily_plan(Date date, bool follows_today = false);
/// The same game as a replay's, with that as the rival. Throws an `Error` if it does not play as it was recorded.
Plan race_plan(const Replay& replay, std::string_view rival_name = your_rival);
/// Throws an `Error` as `race_plan` does. `source` names the replay in it.
Plan watch_plan(Replay replay, std::string_view source);
Plan plan_for(const Link& link);
/// At the level of the set-up, and on its difficulty.
Plan pattern_book_plan(const Setup& setup);
/// Gives a plan a pattern and the set-up that goes with it. In practice it is a guide, and otherwise it plays.
void give_pattern(Plan& plan, const PatternFile& file, std::string name);

}  // namespace wakka
