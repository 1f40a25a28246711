#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/problem.hpp"

namespace wakka {

/// A rectangle of signs, before anyone has said what they mean. A sign is a character, a number or a short word.
struct SignGrid {
  struct Sign {
    std::string text;
    std::vector<Tile> cells;  ///< In reading order.
  };

  std::vector<Sign> signs;
  Grid<std::size_t> cells;  ///< Each one's place in `signs`.
  Grid<Location> places;
  std::vector<Problem> problems;  ///< With an error about its size, it has no cells.
  std::string_view format = "grid";
  bool is_in_code = false;  ///< In quotes or brackets, and so none of the formats that have a legend of their own.

  /// Returns false, with a problem added, if that size is past the limit.
  bool make(std::int64_t width, std::int64_t height, Location where);
  /// Gives a cell its sign. Each is set once, in reading order.
  void set(Tile tile, std::string_view sign, Location where);
};

}  // namespace wakka
