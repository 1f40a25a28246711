#pragma once

#include "games/shared/setup.hpp"
#include "maze/maze_file.hpp"
#include "scene/scene.hpp"
#include "store/daily.hpp"
#include "store/label.hpp"

namespace wakka {

enum class Shelf : std::uint8_t { mazes, replays, patterns, series };

/// A maze, a replay, a pattern or a series: one in the library, or one that could be.
struct Entry {
  enum class Home : std::uint8_t {
    built_in,
    kept,
    finished,    ///< A game that was played in earnest.
    unfinished,  ///< One that waits to be continued.
    practice,    ///< Any other game. Newer ones will push it out.
    outside,     ///< It was dropped, picked or linked to. `file` may be only a name.
  };

  Shelf shelf = Shelf::mazes;
  Home home = Home::outside;
  Path file;
  std::string bytes;  ///< Unless it is stored.
  Label label;

  // What a list shows.
  std::string name;
  std::string detail;
  std::string tag;
  std::shared_ptr<const Scene> picture;
  // Of a replay.
  bool is_solo = true;
  std::optional<Date> daily;  ///< If it has the set-up of that day.
  std::string conditions;
  std::string title;             ///< Of what was played: "Arcade: The Tour".
  std::string other_conditions;  ///< Those that the title does not give.

  bool is_stored() const { return home != Home::built_in && home != Home::outside; }
  bool could_be_kept() const { return home == Home::finished || home == Home::practice || home == Home::outside; }
  std::string read() const;
  /// A built-in series has a name in each language.
  std::string shown_name() const { return home == Home::built_in && shelf == Shelf::series ? tr(name) : name; }
  /// What its player is called in a race.
  std::string_view rival_name() const { return label.sender.empty() ? your_rival : label.sender; }
};

/// Fills in what a list shows, from the file's beginning and its label. No replay is played. A file that cannot be read
/// is tagged as damaged.
Entry described(Entry entry);
/// The same for a replay without its picture, which takes most of the time.
Entry described_in_words(Entry replay);

/// Checked, and as lenient as its origin allows.
MazeFile maze_of(const Entry& entry);
/// The first error of a maze that could not be read, for the player who has its text.
std::string fault_in_text(const MazeFile& maze, std::string_view source);
Entry entry_for(const MazePlan& plan);
Entry entry_for(const Series& series);

/// Adds the hazards of play that can be found without keeping the player waiting, and puts the worst problems first.
void look_for_hazards(MazeFile& maze);

}  // namespace wakka
