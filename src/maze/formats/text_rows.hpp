#pragma once

// The rows of the formats that are text.

#include <climits>

#include "maze/maze_file.hpp"

namespace wakka {

/// The characters of a format that is drawn as text, in lower case.
struct Alphabet {
  std::string_view main;  ///< Its walls and dots.
  std::string_view other_marks;
  std::string_view letters;
};

/// Letters count in either case.
std::ptrdiff_t count_among(std::string_view text, std::string_view characters);

/// Tells a row from a title, even one such as "# Top" that is spelled in the format's characters.
bool looks_like_a_row(std::string_view line, const Alphabet& alphabet);

/// The rows among some lines of `file.text`, with the rows of spaces that stand by them. Titles above them get a
/// warning and become comments. Below `format_line`, a line of the format's characters is never a title.
std::vector<Line> rows_among(MazeFile& file, std::vector<Line> lines, const Alphabet& alphabet,
                             int format_line = INT_MAX);

struct PlacedNumber {
  int value;
  Location where;
};

using NumberRow = std::vector<PlacedNumber>;

/// The lines of whole numbers in `file.text`, below any titles. A word that is none up to `highest` is an error.
std::vector<NumberRow> read_number_rows(MazeFile& file, int highest);

/// Returns the width that most rows have. Each of the others gets an error.
std::size_t check_widths(MazeFile& file, const std::vector<NumberRow>& rows);

}  // namespace wakka
