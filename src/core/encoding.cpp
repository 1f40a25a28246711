#include "core/encoding.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"

namespace wakka {
namespace {

constexpr char32_t replacement = 0xFFFD;

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size()) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string as_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, true);
  // Without a BOM, UTF-16 shows by the zero half of each plain letter.
  if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
      (bytes[1] == 0) == (bytes[3] == 0)) {
    return from_utf16(bytes, bytes[0] == 0);
  }
  return std::string(bytes);
}

bool commands_the_display(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == replacement;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  const std::string utf8 = as_utf8(bytes);
  std::string text;
  text.reserve(utf8.size());
  for (std::string_view rest = utf8; !rest.empty();) {
    std::size_t taken = 1;
    if (rest.starts_with("\xEF\xBB\xBF")) {
      taken = 3;
    } else if (rest.starts_with("\xC2\xA0")) {
      text += ' ';
      taken = 2;
    } else if (rest.front() == '\r') {
      text += '\n';
      if (rest.starts_with("\r\n")) taken = 2;
      if (rest.starts_with("\r\r\n")) taken = 3;  // CRLF that was converted twice
    } else if (rest != "\x1A") {                  // DOS's end-of-file mark
      text += rest.front();
    }
    rest.remove_prefix(taken);
  }
  return text;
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

std::u32string code_points(std::string_view utf8) {
  std::u32string codes;
  while (!utf8.empty()) {
    const auto lead = static_cast<unsigned char>(utf8.front());
    const auto length = static_cast<std::size_t>(lead < 0x80 ? 1 : std::countl_one(lead));
    char32_t code = lead < 0x80 ? lead : lead & (0x7FU >> length);
    bool valid = lead < 0x80 || (length >= 2 && length <= 4 && length <= utf8.size());
    for (std::size_t at = 1; valid && at < length; ++at) {
      const auto next = static_cast<unsigned char>(utf8[at]);
      valid = (next & 0xC0U) == 0x80;
      code = (code << 6U) | (next & 0x3FU);
    }
    valid = valid && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800;
    codes += valid ? code : replacement;
    utf8.remove_prefix(valid ? length : 1);
  }
  return codes;
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned extra = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80U >> extra) | (code >> (6 * extra)));
  for (unsigned left = extra; left-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char32_t code : code_points(text)) append_utf8(safe, commands_the_display(code) ? U'?' : code);
  return safe;
}

std::string first_characters(std::string_view text, std::size_t count) {
  std::string kept;
  for (const char32_t code : code_points(text.substr(0, 4 * count)).substr(0, count)) append_utf8(kept, code);
  return kept;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 40;
  return concat('\'', printable(text.substr(0, longest)), text.size() > longest ? "...'" : "'");
}

std::string file_name_from(std::string_view text) {
  std::string name;
  for (const char letter : lower_case(text.substr(0, 40))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "untitled" : name;
}

}  // namespace wakka
