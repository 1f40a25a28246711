#pragma once

#include <vector>

#include "maze/maze_file.hpp"

namespace wakka {

struct PlacedNumber {
  int value;
  Location where;
};

using NumberRows = std::vector<std::vector<PlacedNumber>>;

/// The lines of whole numbers in `file.text`. Title lines above them are skipped with a warning; any other word,
/// or a number above `highest`, is an error and counts as 0.
NumberRows read_number_rows(MazeFile& file, int highest);

/// Whether nearly all of a text is numbers.
bool is_mostly_numbers(std::string_view text);

}  // namespace wakka
