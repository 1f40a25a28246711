#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/input.hpp"
#include "core/point.hpp"

namespace wakka {

/// One word of a pattern.
struct Move {
  enum class Kind : std::uint8_t {
    turn,        ///< `L@13,26`: at that tile, as early as can be. `L@13,26+2`: two ticks after entering it.
    hold,        ///< `L*12`, `-*5`: the stick just so for that many ticks.
    wait,        ///< `wait 30`: straight on, or standing at a wall, for that many ticks.
    next_board,  ///< `next`: the rest is for the following level.
    way_out,     ///< `L`: of the next junction. It cannot be played until `fitted` has made a turn of it.
  };
  Kind kind = Kind::turn;
  Input input = Input::none;
  Tile tile;  ///< In the game's own numbering.
  int ticks = 0;
  int line = 0;
  int column = 0;
};

using Pattern = std::vector<Move>;

/// The moves of each board, without the `next` between them.
std::vector<std::span<const Move>> boards_of(const Pattern& pattern);

std::string to_text(const Move& move);

}  // namespace wakka
