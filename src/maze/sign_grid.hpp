#pragma once

#include "maze/problem.hpp"

namespace wakka {

/// A rectangle of signs, before anyone has said what they mean. A sign is a character, a number or a short word.
struct SignGrid {
  struct Sign {
    std::string text;
    std::vector<Tile> cells;  ///< In reading order.
  };

  std::vector<Sign> signs;
  std::map<std::string, std::size_t, std::less<>> numbers;  ///< Each sign's place in `signs`.
  Grid<std::size_t> cells;                                  ///< The number of each one's sign.
  Grid<Location> places;
  std::vector<Problem> problems;  ///< With an error, its cells are missing or not to be trusted.
  std::string_view format = "grid";
  bool is_in_code = false;  ///< In quotes or brackets, and so no file of a format with fixed signs.

  /// Gives a cell its sign. Each is set once, in reading order.
  void set(Tile tile, const std::string& sign, Location where);
  std::size_t count(std::string_view sign) const;
  /// The numbers of its signs.
  std::vector<std::size_t> commonest_first() const;
};

/// A number in its plainest spelling: "7" for "07", "0x07", "7.0" or "7.0e+00". Any other sign stays as it is.
std::string plain_sign(std::string_view sign);

}  // namespace wakka
