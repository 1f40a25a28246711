#pragma once

// Conversions between the forms of Unicode, by the standard library. What is malformed becomes U+FFFD.

#include <string>
#include <string_view>

namespace wakka {

inline constexpr char32_t replacement_character = 0xFFFD;

std::u32string code_points(std::string_view utf8);
std::string to_utf8(std::u16string_view utf16);
std::string to_utf8(std::u32string_view codes);
inline void append_utf8(std::string& text, char32_t code) { text += to_utf8({&code, 1}); }

}  // namespace wakka
