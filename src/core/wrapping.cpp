#include "core/wrapping.hpp"

#include <utility>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wakka {
namespace {

bool may_break_between(char32_t one, char32_t next) {
  constexpr std::u32string_view opening = U"（《「『【“‘(";
  constexpr std::u32string_view closing = U"，。、；：？！）》」』】”’…,.;:?!)%";
  return (is_ideographic(one) || is_ideographic(next)) && opening.find(one) == std::u32string_view::npos &&
         closing.find(next) == std::u32string_view::npos;
}

/// The parts of a word that must each stay on one line.
std::vector<std::u32string> pieces_of(std::string_view word) {
  std::vector<std::u32string> pieces;
  for (const char32_t code : code_points(word)) {
    if (pieces.empty() || may_break_between(pieces.back().back(), code)) pieces.emplace_back();
    pieces.back() += code;
  }
  return pieces;
}

}  // namespace

std::vector<std::string> wrap_text(std::string_view text, const std::function<bool(const std::string&)>& fits) {
  std::vector<std::string> lines;
  const auto goes_on_the_line = [&](const std::string& more) {
    const bool has_room = !lines.empty() && fits(lines.back() + more);
    if (has_room) lines.back() += more;
    return has_room;
  };
  for (const std::string_view word : words_of(text)) {
    std::string_view gap = " ";
    for (const std::u32string& piece : pieces_of(word)) {
      const std::string whole = to_utf8(piece);
      if (goes_on_the_line(concat(std::exchange(gap, ""), whole))) continue;
      const std::size_t first = fits(whole) ? piece.size() : 1;
      lines.push_back(to_utf8(piece.substr(0, first)));
      for (const char32_t code : piece.substr(first)) {
        if (const std::string one = to_utf8({&code, 1}); !goes_on_the_line(one)) lines.push_back(one);
      }
    }
  }
  return lines;
}

}  // namespace wakka
