#include "core/text_decoder.hpp"

#include <array>
#include <utility>

#include "core/unicode.hpp"

namespace wakka {

std::string TextDecoder::decode(std::string_view bytes, bool last) {
  waiting_ += bytes;
  if (encoding_ == Encoding::unknown) {
    if (waiting_.size() < 3 && !last) return {};
    take_the_mark();
  }
  std::string text = encoding_ == Encoding::utf8 ? std::exchange(waiting_, {}) : take_utf16(last);
  if (!after_return_ && text.find('\r') == std::string::npos) return text;
  auto end = text.begin();
  for (const char character : text) {
    const bool ends_a_pair = std::exchange(after_return_, character == '\r') && character == '\n';
    if (!ends_a_pair) *end++ = after_return_ ? '\n' : character;
  }
  text.erase(end, text.end());
  return text;
}

void TextDecoder::take_the_mark() {
  constexpr std::array<std::string_view, 3> marks{"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
  encoding_ = Encoding::utf8;
  for (std::size_t kind = 0; kind < marks.size(); ++kind) {
    if (!waiting_.starts_with(marks[kind])) continue;
    encoding_ = static_cast<Encoding>(kind);
    waiting_.erase(0, marks[kind].size());
    return;
  }
}

std::string TextDecoder::take_utf16(bool last) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(waiting_[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < waiting_.size(); at += 2)
    units += static_cast<char16_t>(256 * byte(at + high) + byte(at + 1 - high));
  const bool ends_within_a_pair = !units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00;
  if (ends_within_a_pair && !last) units.pop_back();
  waiting_.erase(0, 2 * units.size());
  return to_utf8(units);
}

}  // namespace wakka
