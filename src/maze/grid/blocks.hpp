#pragma once

// From the rows of a cutting to grids. Every line between a grid's first row and its last is accounted for.

#include "core/message.hpp"
#include "maze/grid/sign_rows.hpp"
#include "maze/sign_grid.hpp"

namespace wakka {

inline constexpr std::string_view cut_off =
    msgid("the grid is cut off: the text ends before its closing bracket or quote");

struct Block {
  std::vector<SignRow> rows;  ///< With the damaged ones and lines of blanks, and without comments.
  std::vector<Problem> faults;
  std::array<std::optional<SignRow>, 2> blank_lines;  ///< Those that touch it, above and below.
  std::optional<Location> left_out;                   ///< A line beside it that is no row, comment or code.
  bool is_in_code = false;
};

/// Where each grid begins and ends.
std::vector<Block> blocks_in(const Cutting& cutting);

/// The flat lists whose lines are not their rows, as when a formatter has wrapped them, each in the rows that its walls
/// show. A long list of numbers that has no such rows gives a block with only a fault.
std::vector<Block> folded_lists_in(const Cutting& lists);

/// The cells of a block, without its headings and indentation. A row of another width is an error. With `keeps_margin`
/// the blanks round bare rows are cells too.
SignGrid grid_of(Block block, bool is_of_characters, bool keeps_margin);

}  // namespace wakka
