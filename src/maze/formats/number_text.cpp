#include "maze/formats/number_text.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

constexpr std::string_view separators = " \t,;";

bool is_digit(char character) { return character >= '0' && character <= '9'; }

/// A few stray letters in a first row are a slip, and must not pass for a title.
bool is_title(std::string_view line) {
  const auto others = std::ranges::count_if(line, [](char character) {
    return !is_digit(character) && separators.find(character) == std::string_view::npos;
  });
  return std::ranges::count_if(line, is_digit) <= others;
}

}  // namespace

NumberRows read_number_rows(MazeFile& file, int highest) {
  NumberRows rows;
  for (const auto& [number, text] : lines_of(file.text)) {
    if (text.find_first_not_of(separators) == std::string_view::npos) continue;
    if (rows.empty() && is_title(text)) {
      file.warn({number, 1}, "this line is skipped as a title");
      continue;
    }
    rows.emplace_back();
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
      const std::size_t end = text.find_first_of(separators, at);
      const std::string_view word = text.substr(at, end - at);
      const Location where{number, static_cast<int>(at) + 1};
      const int value = parse_number(word).value_or(-1);
      const bool good = value >= 0 && value <= highest;
      if (!good) file.error(where, concat(quote(word), " is not a number from 0 to ", highest));
      rows.back().push_back({good ? value : 0, where});
      at = text.find_first_not_of(separators, end);
    }
  }
  return rows;
}

std::size_t check_widths(MazeFile& file, std::span<const NumberRow> rows) {
  std::vector<std::size_t> widths{0};
  for (const NumberRow& row : rows) widths.push_back(row.size());
  const std::size_t width = commonest(widths);
  for (const NumberRow& row : rows) {
    if (row.size() != width)
      file.error(row.back().where,
                 concat("this row has ", counted(std::ssize(row), "number"), ", but most have ", width));
  }
  return width;
}

bool is_mostly_numbers(std::string_view text) {
  return std::ranges::count_if(text, is_digit) > std::ranges::count_if(text, [](char character) {
           return character == '#' || character == '%' || character == '.' || character == '+';
         });
}

}  // namespace wakka
