#pragma once

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/time.hpp"

namespace wakka {

void append(std::string& text, std::string_view part);
void append(std::string& text, char part);
void append_number(std::string& text, std::int64_t number);
void append_number(std::string& text, std::uint64_t number);
template <std::integral Number>
void append(std::string& text, Number part) {
  append_number(text, static_cast<std::conditional_t<std::is_signed_v<Number>, std::int64_t, std::uint64_t>>(part));
}

/// Joins strings, characters and whole numbers. The engine builds with a bare compiler, so it cannot use fmt.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

template <class Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& part : parts) {
    text += before;
    append(text, part);
    before = separator;
  }
  return text;
}

/// The whole of `text` as a number, or nothing.
template <std::integral Number = int>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string hexadecimal(std::uint64_t value, int digits);
/// "m:ss", or "h:mm:ss" from an hour on.
std::string clock_time(std::int64_t seconds);

std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// With a capital for its first letter.
std::string capitalised(std::string_view text);
/// Sorts as people read: whatever the letter case, and with 2 before 10.
std::string sorting_key(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The runs of text between white space.
std::vector<std::string_view> words_of(std::string_view text);

struct Line {
  int number;             ///< From 1.
  std::string_view text;  ///< Without white space at its end.
};

/// The lines of decoded text that are not blank.
std::vector<Line> lines_of(std::string_view text);

/// A `key: value` line, with the key in lower case and both trimmed.
struct Field {
  std::string key;
  std::string_view value;
};
std::optional<Field> parse_field(std::string_view line);

}  // namespace wakka
