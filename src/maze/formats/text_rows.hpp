#pragma once

#include <climits>
#include <string_view>
#include <vector>

#include "maze/maze_file.hpp"

namespace wakka {

/// The characters of a format that is drawn as text, in lower case.
struct Alphabet {
  std::string_view main;  ///< Its walls and dots.
  std::string_view other_marks;
  std::string_view letters;
};

/// Tells a row from a title, even one such as "# Top" that is spelled in the format's characters.
bool looks_like_a_row(std::string_view line, const Alphabet& alphabet);

/// The rows among some lines of `file.text`, with the rows of spaces that stand by them. Titles above them get a
/// warning and become comments. Below `format_line`, a line of the format's characters is never a title.
std::vector<Line> rows_among(MazeFile& file, std::vector<Line> lines, const Alphabet& alphabet,
                             int format_line = INT_MAX);

}  // namespace wakka
