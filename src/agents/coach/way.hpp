#pragma once

#include "games/game.hpp"

namespace wakka {

/// Cells to follow, as they are drawn for a person. A place counts along them, from 0.
struct Way {
  struct Wait {
    std::size_t place;
    std::int64_t until;  ///< In ticks from the start of the way.
  };

  Way() = default;
  /// That which the inputs take. It ends early at a catch or a cleared board.
  Way(Game game, std::span<const Input> inputs);

  /// The direction in which it leaves a place, which must not be the last.
  Direction step_from(std::size_t place) const;
  bool turns_back_at(std::size_t place) const {
    return place > 0 && place + 1 < cells.size() && step_from(place) == opposite(step_from(place - 1));
  }
  /// The wait at that place, unless it is over by then.
  const Wait* wait_at(std::size_t place, std::int64_t ticks) const;
  /// The place of a tile that someone who had come as far as `reached` is on, if that is on the way.
  std::optional<std::size_t> place_of(Tile tile, std::size_t reached) const;

  std::vector<Tile> cells;
  std::vector<Wait> waits;
  std::vector<Figure> figures;  ///< Where its timing matters: the player before the first tick, and after each.
};

}  // namespace wakka
