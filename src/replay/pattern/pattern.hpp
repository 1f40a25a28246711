#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/input.hpp"
#include "core/point.hpp"
#include "platform/files.hpp"

namespace wakka {

/// One word of a pattern.
struct Move {
  enum class Kind : std::uint8_t {
    turn,        ///< `L@13,26`: at that tile, as early as can be. `L@13,26+2`: two ticks after entering it.
    hold,        ///< `L*12`, `-*5`: the stick just so for that many ticks.
    wait,        ///< `wait 30`: straight on, or standing at a wall, for that many ticks.
    next_board,  ///< `next`: the rest is for the following level.
  };
  Kind kind = Kind::turn;
  Input input = Input::none;
  Tile tile;  ///< In the game's own numbering.
  int ticks = 0;
  int line = 0;
};

using Pattern = std::vector<Move>;

/// `source` names the file in errors.
Pattern parse_pattern(std::string_view bytes, std::string_view source);
Pattern read_pattern(const Path& path);

std::string to_text(const Move& move);
/// `comment` goes at the top.
std::string to_text(const Pattern& pattern, std::string_view comment);

}  // namespace wakka
