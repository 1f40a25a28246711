#pragma once

// How tries at the book's patterns went. A pattern goes by the first of the levels that share it.

#include "replay/pattern/pattern_path.hpp"

namespace wakka {

/// That of the book's pattern for a level, from 1 to `levels_in_the_book`.
const PatternPath& book_path(int level);

struct BookTurn {
  int level = 1;
  std::size_t place = 0;  ///< In its `book_path`.

  const PatternPath::Visit& visit() const { return book_path(level).visits()[place]; }
  /// Among the pattern's turns, from 1.
  int number() const;
  Direction way() const { return book_path(level).way_out(visit()).value_or(Direction::right); }

  /// "turn-5-123-14-23" has its level, place and cell. So a release with another route does not take it for its own.
  std::string name() const;
  static std::optional<BookTurn> named(std::string_view name);

  auto operator<=>(const BookTurn&) const = default;
};

}  // namespace wakka
