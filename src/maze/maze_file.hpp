#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "maze/plan.hpp"

namespace wakka {

/// A place in a file, from 1. In a binary file they are the grid's row and column.
struct Location {
  int line = 1;
  int column = 1;

  auto operator<=>(const Location&) const = default;
};

enum class Severity : std::uint8_t { error, warning };

constexpr std::string_view name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

struct Problem {
  Severity severity;
  Location where;
  std::string message;
};

/// A maze as it was read, with where each part stood and what is wrong with it.
struct MazeFile {
  MazePlan plan;
  Grid<Location> places;
  Location player_place;
  Location fruit_place;
  std::vector<Location> ghost_places;
  std::vector<Problem> problems;
  std::vector<std::string> comments;  ///< Whole lines.
  std::string text;                   ///< For showing the offending rows. Empty for a binary file.

  /// The file is another game's, which puts up with flaws that our own format does not.
  bool lenient = false;
  std::array<std::size_t, 2> reported{};  ///< Errors and warnings, those too many to list included.

  void report(Severity severity, Location where, std::string message);
  void error(Location where, std::string message) { report(Severity::error, where, std::move(message)); }
  void warn(Location where, std::string message) { report(Severity::warning, where, std::move(message)); }
  /// An error in our own formats, and a warning in a lenient one.
  void flaw(Location where, std::string message) {
    report(lenient ? Severity::warning : Severity::error, where, std::move(message));
  }
  bool has_errors() const;

  /// Makes an all-wall grid, or reports that the size is past the limit.
  bool make_grid(std::int64_t width, std::int64_t height, Location where);
  void add_player(Start start, Location where);
  void add_ghost(Start start, Location where);
  void add_fruit(Start start, Location where);
};

/// A plan that came from no file. Its places are its own rows and columns, from 1.
MazeFile as_maze_file(MazePlan plan);

}  // namespace wakka
