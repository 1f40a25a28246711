#pragma once

// Positions are those of the machine's screen: pixels from its top left corner, in tiles of 8 by 8.

#include "core/point.hpp"

namespace wakka::arcade {

/// The screen tile of the maze's first cell. The score is shown above it.
inline constexpr Tile maze_origin{0, 3};

constexpr Tile tile_of(Pixel pixel) { return {pixel.x >> 3, pixel.y >> 3}; }
constexpr Pixel centre_pixel(Tile tile) { return {tile.x * 8 + 3, tile.y * 8 + 4}; }

/// Whether something travelling this way is level with the centre of its tile.
constexpr bool is_centred(Pixel pixel, Direction way) {
  return is_horizontal(way) ? (pixel.x & 7) == 3 : (pixel.y & 7) == 4;
}

}  // namespace wakka::arcade
