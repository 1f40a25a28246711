#include "core/text.hpp"

#include <algorithm>

namespace wakka {
namespace {

constexpr std::string_view white_space = " \t\r\n\f\v";

std::string shift_letters(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= from && letter < from + 26) letter = static_cast<char>(letter - from + to);
  }
  return result;
}

}  // namespace

// Not inline: there are thousands of calls, which would each take time to compile.
void append(std::string& text, std::string_view part) { text += part; }
void append(std::string& text, char part) { text += part; }
void append_number(std::string& text, std::int64_t number) { text += std::to_string(number); }
void append_number(std::string& text, std::uint64_t number) { text += std::to_string(number); }

std::string hexadecimal(std::uint64_t value, int digits) {
  std::string text;
  for (int digit = digits - 1; digit >= 0; --digit) text += "0123456789abcdef"[(value >> (4 * digit)) & 15U];
  return text;
}

std::string clock_time(std::int64_t seconds) {
  const auto two_digits = [](std::int64_t value) { return concat(':', value / 10, value % 10); };
  if (seconds < 3600) return concat(seconds / 60, two_digits(seconds % 60));
  return concat(seconds / 3600, two_digits(seconds / 60 % 60), two_digits(seconds % 60));
}

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(white_space) + 1); }

std::string_view trim(std::string_view text) {
  return trim_end(text.substr(std::min(text.find_first_not_of(white_space), text.size())));
}

std::string lower_case(std::string_view text) { return shift_letters(text, 'A', 'a'); }

std::string upper_case(std::string_view text) {
  std::string result = shift_letters(text, 'a', 'A');
  // In UTF-8 the small letters from à to þ, but for ÷, lie as far from their capitals.
  for (std::size_t at = 1; at < result.size(); ++at) {
    const auto byte = static_cast<unsigned char>(result[at]);
    if (result[at - 1] == '\xC3' && byte >= 0xA0 && byte < 0xBF && byte != 0xB7)
      result[at] = static_cast<char>(byte - 32);
  }
  return result;
}

std::string capitalised(std::string_view text) {
  const std::size_t first = std::min<std::size_t>(text.starts_with('\xC3') ? 2 : 1, text.size());
  return upper_case(text.substr(0, first)).append(text.substr(first));
}

std::string sorting_key(std::string_view text) {
  constexpr std::size_t digits = 20;
  std::string key;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    if (length > 0) key.append(digits - std::min(length, digits), '0');
    key += text.substr(0, std::max<std::size_t>(length, 1));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return lower_case(key);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(white_space)));
  }
  return words;
}

std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    if (const auto line = trim_end(text.substr(0, end)); !line.empty()) lines.push_back({number, line});
    text.remove_prefix(end);
  }
  return lines;
}

std::optional<Field> parse_field(std::string_view line) {
  const auto colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  return Field{lower_case(trim(line.substr(0, colon))), trim(line.substr(colon + 1))};
}

}  // namespace wakka
