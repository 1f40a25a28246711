#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <locale>

namespace wakka {
namespace {

/// Its only purpose is a public destructor.
template <class Wide>
struct Converter : std::codecvt<Wide, char8_t, std::mbstate_t> {};

/// Appends the code points up to the first malformed byte, and returns how many bytes they took.
std::size_t read_utf8(std::string_view text, std::u32string& codes) {
  static const Converter<char32_t> converter;
  const auto* const first = reinterpret_cast<const char8_t*>(text.data());
  const auto* next = first;
  std::mbstate_t state{};
  std::array<char32_t, 64> block{};
  for (char32_t* end = block.data() + block.size(); end == block.data() + block.size();) {
    converter.in(state, next, first + text.size(), next, block.data(), block.data() + block.size(), end);
    codes.append(block.data(), end);
  }
  return static_cast<std::size_t>(next - first);
}

template <class Wide>
std::string write_utf8(std::basic_string_view<Wide> wide) {
  static const Converter<Wide> converter;
  std::string text(4 * wide.size(), '\0');
  auto* const first = reinterpret_cast<char8_t*>(text.data());
  auto* end = first;
  std::mbstate_t state{};
  for (const Wide *next = wide.data(), *last = next + wide.size(); next != last;) {
    converter.out(state, next, last, next, end, first + text.size(), end);
    if (next == last) break;
    end = std::copy_n(u8"\uFFFD", 3, end);
    ++next;
  }
  text.resize(static_cast<std::size_t>(end - first));
  return text;
}

}  // namespace

std::u32string code_points(std::string_view utf8) {
  std::u32string codes;
  for (utf8.remove_prefix(read_utf8(utf8, codes)); !utf8.empty(); utf8.remove_prefix(read_utf8(utf8, codes))) {
    codes += replacement_character;
    utf8.remove_prefix(1);
  }
  // Some libraries let the halves of UTF-16's pairs through.
  std::ranges::replace_if(
      codes, [](char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }, replacement_character);
  return codes;
}

std::string to_utf8(std::u16string_view utf16) { return write_utf8(utf16); }
std::string to_utf8(std::u32string_view codes) { return write_utf8(codes); }

}  // namespace wakka
