#include "replay/pattern/pattern.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wakka {

std::vector<std::span<const Move>> boards_of(const Pattern& pattern) {
  std::vector<std::span<const Move>> boards;
  for (auto first = pattern.begin();; ++first) {
    const auto last = std::ranges::find(first, pattern.end(), Move::Kind::next_board, &Move::kind);
    boards.emplace_back(first, last);
    if (last == pattern.end()) return boards;
    first = last;
  }
}

std::string to_text(const Move& move) {
  switch (move.kind) {
    case Move::Kind::turn:
      return concat(letter_of(move.input), '@', move.tile.x, ',', move.tile.y,
                    move.ticks > 0 ? concat('+', move.ticks) : "");
    case Move::Kind::hold: return concat(letter_of(move.input), '*', move.ticks);
    case Move::Kind::wait: return concat("wait ", move.ticks);
    case Move::Kind::way_out: return concat(letter_of(move.input));
    default: return "next";
  }
}

}  // namespace wakka
