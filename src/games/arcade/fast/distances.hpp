#pragma once

// How many moves it takes from a pixel to the marks of its tile.

#include "games/arcade/rules/board.hpp"

namespace wakka::arcade::fast {

/// How far into its tile a figure is, from 0 to 7, along the way that it travels.
constexpr int progress(Pixel pixel, Direction way) {
  const unsigned along = pixel.packed() >> (16 * (index_of(way) & 1U));
  return static_cast<int>((along ^ (0U - (index_of(way) >> 1U))) & 7U);
}

constexpr int moves_to_centre(Pixel pixel, Direction way) {
  return (progress(centre_pixel({}), way) - progress(pixel, way)) & 7;
}

constexpr int moves_left_in_tile(Pixel pixel, Direction way) { return 7 - progress(pixel, way); }

/// Whether a position has not gone past the end of a tunnel. Both coordinates are tested at once.
inline bool is_within_bounds(Pixel pixel, const Board& board) {
  constexpr std::uint32_t signs = 0x8000'8000;
  const std::uint32_t at = pixel.packed() ^ signs;
  return (((at - (board.first_pixel.packed() ^ signs)) | ((board.last_pixel.packed() ^ signs) - at)) & signs) == 0;
}

}  // namespace wakka::arcade::fast
