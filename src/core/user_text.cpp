#include "core/user_text.hpp"

#include <algorithm>

#include "core/message.hpp"

namespace wakka {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

bool commands_the_display(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == replacement_character;
}

}  // namespace

std::string printable(std::string_view text) {
  std::u32string codes = code_points(text);
  std::ranges::replace_if(codes, commands_the_display, U'?');
  return to_utf8(codes);
}

std::string first_characters(std::string_view text, std::size_t count) {
  return to_utf8(code_points(text.substr(0, 4 * count)).substr(0, count));
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (auto at = text.find(no_break_space); at != std::string_view::npos; at = text.find(no_break_space)) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + no_break_space.size());
  }
  return plain.append(text);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 40;
  const std::string shown = first_characters(text, longest);
  return concat('\'', printable(shown), shown == first_characters(text, longest + 1) ? "'" : "...'",
                shown.find(no_break_space) == std::string::npos ? "" : ' ' + tr("(with a no-break space)"));
}

bool is_a_windows_device(std::string_view name) {
  const bool is_a_port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] <= '9';
  return is_a_port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

std::string file_name_from(std::string_view text) {
  std::string name;
  for (const char32_t letter : code_points(lower_case(printable(first_characters(text, 40))))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter >= U'À') {
      append_utf8(name, letter);
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  if (is_a_windows_device(name)) name += "-1";
  return name.empty() ? "untitled" : name;
}

}  // namespace wakka
