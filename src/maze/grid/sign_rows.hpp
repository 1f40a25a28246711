#pragma once

// The ways in which a text can be cut into rows of signs. Which of them gives its grid is for `find_grid` to say.

#include <string>
#include <vector>

#include "maze/problem.hpp"

namespace wakka {

struct PlacedSign {
  std::u32string_view text;  ///< Part of the text that was cut.
  Location where;

  bool is_blank() const { return text == U" "; }
};

struct SignRow {
  std::vector<PlacedSign> signs;
  bool is_in_code = false;
  bool ends_a_list = false;  ///< The brackets around several rows close after it.
};

struct Cutting {
  std::vector<SignRow> rows;
  bool by_characters = false;  ///< Then a short row may only have lost the spaces at its end.
};

/// From the most particular to the least: lists in brackets, lines of separated items, strings, and plain lines.
std::vector<Cutting> cuttings_of(std::u32string_view text);

}  // namespace wakka
