#pragma once

// Where in a cutting each grid begins and ends. Every line between its ends is accounted for.

#include <array>
#include <optional>

#include "maze/grid/sign_rows.hpp"

namespace wakka {

struct Block {
  std::vector<SignRow> rows;  ///< With the damaged ones and lines of blanks, and without comments.
  std::vector<Problem> faults;
  std::array<std::optional<SignRow>, 2> blank_lines;  ///< Those that touch it, above and below.
  std::optional<Location> left_out;                   ///< A line beside it that is no row, comment or code.
  bool is_in_code = false;
};

std::vector<Block> blocks_in(const Cutting& cutting);

/// For a list that the text ends in.
Problem cut_off_at(Location where);

}  // namespace wakka
