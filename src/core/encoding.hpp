#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text_decoder.hpp"
#include "core/unicode.hpp"

namespace wakka {

struct Line {
  int number;             ///< From 1.
  std::string_view text;  ///< Without white space at its end.
};

/// The lines of decoded text that are not blank.
std::vector<Line> lines_of(std::string_view text);

/// `text` with `?` for each character that could command a terminal or reorder a line.
std::string printable(std::string_view text);

/// The beginning of `text`, cut between characters.
std::string first_characters(std::string_view text, std::size_t count);

/// Users' text for a message: printable, cut to a sensible length, and in quotes.
std::string quote(std::string_view text);

/// Users' text as part of a file name: letters of any script, digits and hyphens.
std::string file_name_from(std::string_view text);

}  // namespace wakka
