#pragma once

// The ways in which a text can be cut into rows of signs. Which of them gives its grid is for `find_grid` to say.

#include "maze/problem.hpp"

namespace wakka {

struct PlacedSign {
  std::u32string_view text;  ///< Part of the text that was cut.
  Location where;

  bool is_blank() const { return text == U" "; }
};

/// What stands between two rows.
struct Gap {
  int least_depth = 0;
  bool has_a_comma = false;
  bool ends_a_statement = false;
  int lines_without_cells = 0;  ///< They have only brackets and commas.
  Location first_of_them;
};

/// A row, or whatever else stands where a row could: a title, a declaration, a slip.
struct SignRow {
  std::vector<PlacedSign> signs;  ///< At least one.
  bool is_code = false;           ///< Words where there should be a string, or brackets with nothing in them.
  bool is_bare = false;           ///< No quotes or brackets mark its ends, so the blanks there may be mere layout.

  int depth = 0;            ///< In brackets and long quotes.
  bool is_in_list = false;  ///< Directly in square or curly brackets.
  Gap before;

  Location where() const { return signs.front().where; }
  /// Of a bare row, without the blanks at its end.
  std::size_t width() const;
  std::size_t leading_blanks() const;
};

struct Cutting {
  enum class Kind : std::uint8_t {
    lists,       ///< The items between two brackets, on however many lines.
    items,       ///< The same, but a line's end also ends a row.
    strings,     ///< The characters in quotes.
    characters,  ///< Those of each line.
  };

  Kind kind;
  std::vector<SignRow> rows;
  Gap at_end;

  bool is_of_characters() const { return kind >= Kind::strings; }
};

/// One of each kind, in their order.
std::vector<Cutting> cuttings_of(std::u32string_view text);

}  // namespace wakka
