#pragma once

#include <span>
#include <vector>

#include "maze/maze_file.hpp"

namespace wakka {

struct PlacedNumber {
  int value;
  Location where;
};

using NumberRow = std::vector<PlacedNumber>;
using NumberRows = std::vector<NumberRow>;

/// The lines of whole numbers in `file.text`. Title lines above them are skipped with a warning; any other word,
/// or a number above `highest`, is an error and counts as 0.
NumberRows read_number_rows(MazeFile& file, int highest);

/// Returns the width that most rows have. Each of the others gets an error.
std::size_t check_widths(MazeFile& file, std::span<const NumberRow> rows);

/// Whether nearly all of a text is numbers.
bool is_mostly_numbers(std::string_view text);

}  // namespace wakka
