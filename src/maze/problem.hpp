#pragma once

#include <map>

#include "core/message.hpp"
#include "maze/plan.hpp"

namespace wakka {

/// A place in a file, from 1. In a binary file and a Tiled map they are the grid's row and column.
struct Location {
  int line = 1;
  int column = 1;

  auto operator<=>(const Location&) const = default;
};

enum class Severity : std::uint8_t { error, warning };

constexpr std::string_view name_of(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

struct Problem {
  /// Those that the program treats in a way of their own.
  enum class Kind : std::uint8_t { other, not_a_maze, no_grid, unknown_character, unreachable, no_player, no_ghosts };

  Severity severity;
  Location where;
  std::string message;
  Kind kind = Kind::other;
  /// A warning that JSON lists apart, because programs count on the `problems` that release 1 gave for such mazes.
  bool is_a_caution = false;
  std::vector<std::string_view> games;  ///< Those that it spoils, if it is about play.
  bool is_about_it_all = false;         ///< Then its place is not worth pointing at.

  /// A message's further lines are advice for the command line.
  std::string_view summary() const { return std::string_view(message).substr(0, message.find('\n')); }
};

/// Why no maze can have that size, or nothing.
inline std::string fault_of_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) return tr("there is no grid of cells in this file");
  if (width <= max_maze_side && height <= max_maze_side) return "";
  return tr("the maze is {0}x{1} cells; the limit is {2}x{2}", width, height, max_maze_side);
}

/// Whether a line of spaces is too long to be a stray one, though it is no whole row.
constexpr bool is_nearly_a_row(std::size_t length, std::size_t indent, std::size_t width) {
  return length > indent + 2 && 2 * length > indent + width;
}

inline std::string wrong_width(std::int64_t cells, std::int64_t usual) {
  return tr_n("this row has {0} cell, but most have {1}", "this row has {0} cells, but most have {1}", cells, usual);
}

inline constexpr std::string_view no_row = msgid("this line is neither a row of cells nor a comment");
inline constexpr std::string_view short_blank_row =
    msgid("this line has only spaces, and too few for a row; fill it up, or empty it");

/// Of equals, the greatest. With no values, zero.
template <class Value>
Value commonest(const std::vector<Value>& values) {
  std::map<Value, int> counts;
  std::pair<int, Value> best{};
  for (const Value& value : values) best = std::max(best, {++counts[value], value});
  return best.second;
}

inline bool has_errors(const std::vector<Problem>& problems) {
  return std::ranges::count(problems, Severity::error, &Problem::severity) > 0;
}

}  // namespace wakka
