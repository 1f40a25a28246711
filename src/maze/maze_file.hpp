#pragma once

#include "maze/legend.hpp"

namespace wakka {

inline constexpr std::string_view series_format = "series";

/// A maze as it was read, with where each part stood and what is wrong with it.
struct MazeFile {
  static constexpr std::size_t most_of_each = 500;  ///< Severity. A large file could give a million problems.

  MazePlan plan;
  Grid<Location> places;
  Location player_place;
  bool player_was_picked = false;  ///< By the check, since the file has none.
  Location fruit_place;
  std::vector<Location> ghost_places;
  std::vector<Problem> problems;
  std::string text;                  ///< For showing the offending rows. Empty for a binary file.
  std::string_view format = "maze";  ///< Empty if the file is no maze at all.
  // Of a grid that was read by a legend.
  std::optional<SignGrid> signs;
  std::vector<SignRole> roles;  ///< One for each sign.
  std::string legend;           ///< The same as text.
  bool needs_a_legend = false;  ///< Those roles are only proposed, so the maze is not worth checking.

  /// The file is another game's, which puts up with flaws that our own format does not.
  bool lenient = false;
  std::array<std::size_t, 2> reported{};  ///< Errors and warnings, those too many to list included.

  void report(Severity severity, Location where, std::string message, Problem::Kind kind = {});
  void error(Location where, std::string message, Problem::Kind kind = {}) {
    report(Severity::error, where, std::move(message), kind);
  }
  void warn(Location where, std::string message, Problem::Kind kind = {}) {
    report(Severity::warning, where, std::move(message), kind);
  }
  /// An error in our own formats, and a warning in a lenient one.
  void flaw(Location where, std::string message) {
    report(lenient ? Severity::warning : Severity::error, where, std::move(message));
  }
  void report_on_it_all(Severity severity, std::string message, Problem::Kind kind = {}) {
    problems.push_back({.severity = severity,
                        .where = places[{}],
                        .message = std::move(message),
                        .kind = kind,
                        .is_about_it_all = true});
  }
  void caution(Location where, std::string message, std::vector<std::string_view> games = {}) {
    problems.push_back({Severity::warning, where, std::move(message), {}, true, std::move(games)});
  }
  bool has_errors() const { return wakka::has_errors(problems); }
  bool has(Problem::Kind kind) const { return std::ranges::count(problems, kind, &Problem::kind) > 0; }
  bool has_unlisted(Severity severity) const { return reported[static_cast<std::size_t>(severity)] > most_of_each; }

  /// Takes a name as it stands in a file, in whatever encoding.
  void set_name(std::string_view bytes, Location where);

  /// Makes an all-wall grid, or reports that the size is past the limit.
  bool make_grid(std::int64_t width, std::int64_t height, Location where);
  void add_player(Start start, Location where);
  void add_ghost(Start start, Location where);
  void add_fruit(Start start, Location where);
};

/// A plan that came from no file. Its places are its own rows and columns, from 1.
MazeFile as_maze_file(MazePlan plan);

}  // namespace wakka
