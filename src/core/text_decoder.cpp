#include "core/text_decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/unicode.hpp"

namespace wakka {
namespace {

/// The first that matches is made.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> replacements{{
    {"\r\r\n", "\n"},  // CRLF that was converted twice
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\xEF\xBB\xBF", ""},  // A byte order mark
    {"\xC2\xA0", " "},     // A no-break space
}};
constexpr std::size_t longest_replaced = 3;
constexpr char dos_end_of_file = '\x1A';

/// What `text` begins with, and what becomes of it: a replacement, or a run of `ready` that stays as it is.
std::pair<std::string_view, std::string_view> next_piece(std::string_view text, std::string_view ready) {
  for (const auto& replacement : replacements) {
    if (text.starts_with(replacement.first)) return replacement;
  }
  std::string_view run = ready.substr(0, 1024);  // Short, as it is searched once for each kind of first byte.
  for (const char first_byte : {'\r', '\xEF', '\xC2'}) run = run.substr(0, run.find(first_byte, 1));
  return {run, run};
}

}  // namespace

TextDecoder::Encoding TextDecoder::encoding_of(std::string_view beginning) {
  if (beginning.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (beginning.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  // Without a mark, UTF-16 shows by the zero half of each plain letter.
  const auto is_zero = [&](std::size_t at) { return beginning[at] == 0; };
  if (beginning.size() < 4 || is_zero(0) == is_zero(1) || is_zero(0) != is_zero(2) || is_zero(1) != is_zero(3))
    return Encoding::utf8;
  return is_zero(0) ? Encoding::utf16_big : Encoding::utf16_little;
}

std::string TextDecoder::decode(std::string_view bytes, bool last) {
  unconverted_ += bytes;
  if (encoding_ == Encoding::unknown) {
    if (unconverted_.size() < 4 && !last) return {};
    encoding_ = encoding_of(unconverted_);
  }
  if (encoding_ == Encoding::utf8) {
    untidied_ += std::exchange(unconverted_, {});
  } else {
    convert_utf16(last);
  }
  return tidy(last);
}

void TextDecoder::convert_utf16(bool last) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(unconverted_[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < unconverted_.size(); at += 2)
    units += static_cast<char16_t>(256 * byte(at + high) + byte(at + 1 - high));
  const bool ends_within_a_pair = !units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00;
  if (ends_within_a_pair && !last) units.pop_back();
  untidied_ += to_utf8(units);
  unconverted_.erase(0, 2 * units.size());
}

std::string TextDecoder::tidy(bool last) {
  if (last && untidied_.ends_with(dos_end_of_file)) untidied_.pop_back();
  const std::size_t held_back = last ? 0 : longest_replaced - 1;
  std::string text;
  std::string_view rest = untidied_;
  while (rest.size() > held_back) {
    const std::string_view ready = rest.substr(0, rest.size() - held_back);
    const auto [taken, given] = next_piece(rest, ready);
    text += given;
    rest.remove_prefix(taken.size());
  }
  untidied_ = std::string(rest);
  return text;
}

}  // namespace wakka
