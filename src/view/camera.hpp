#pragma once

#include <algorithm>

#include "view/canvas.hpp"

namespace wakka {

/// Where a maze lies on a screen, in that screen's units: pixels, or a terminal's character cells.
struct Camera {
  Rect field;    ///< The part of the screen that shows the maze.
  Pixel origin;  ///< Where the maze's top left corner falls.
  Size cell;

  /// Centres a maze that fits the field, and otherwise follows `focus` as far as the maze's edges.
  static Camera aimed(Rect field, Size cells, Size cell, Spot focus) {
    const auto place = [](int start, int room, int length, int followed) {
      return start + (length <= room ? (room - length) / 2 : std::clamp(room / 2 - followed, room - length, 0));
    };
    const Pixel followed = Camera{.cell = cell}.pixel_at(focus);
    return {field,
            {place(field.x, field.width, cells.width * cell.width, followed.x),
             place(field.y, field.height, cells.height * cell.height, followed.y)},
            cell};
  }

  Pixel pixel_at(Spot spot) const {
    return origin +
           Pixel{floor_divide(spot.x * cell.width, spots_per_cell), floor_divide(spot.y * cell.height, spots_per_cell)};
  }
  /// Of the pixel's middle.
  Spot spot_at(Pixel pixel) const {
    return {floor_divide((2 * (pixel.x - origin.x) + 1) * spots_per_cell, 2 * cell.width),
            floor_divide((2 * (pixel.y - origin.y) + 1) * spots_per_cell, 2 * cell.height)};
  }
  Rect rect_of(Tile tile) const {
    return {origin.x + tile.x * cell.width, origin.y + tile.y * cell.height, cell.width, cell.height};
  }
  Tile tile_at(Pixel pixel) const {
    return {floor_divide(pixel.x - origin.x, cell.width), floor_divide(pixel.y - origin.y, cell.height)};
  }
  Rect maze_rect(const Maze& maze) const {
    return {origin.x, origin.y, maze.width() * cell.width, maze.height() * cell.height};
  }
};

/// The point of `area` nearest to `pixel`.
inline Pixel nearest_in(Rect area, Pixel pixel) {
  return {std::max(area.x, std::min<int>(pixel.x, area.right() - 1)),
          std::max(area.y, std::min<int>(pixel.y, area.bottom() - 1))};
}

}  // namespace wakka
