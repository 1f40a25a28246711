#pragma once

// Conversions between the forms of Unicode, by the standard library. What is malformed becomes U+FFFD.

#include <algorithm>
#include <string>
#include <string_view>

namespace wakka {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Of the scripts that are written in square characters without spaces, with their punctuation.
constexpr bool is_ideographic(char32_t code) {
  return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xFF00 && code <= 0xFF60);
}
inline bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::u32string code_points(std::string_view utf8);
std::string to_utf8(std::u16string_view utf16);
std::string to_utf8(std::u32string_view codes);
inline void append_utf8(std::string& text, char32_t code) { text += to_utf8({&code, 1}); }

}  // namespace wakka
