#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "ui/page/command.hpp"
#include "view/camera.hpp"

namespace wakka {

/// What lies under the pointer.
struct Target {
  std::optional<Press> press;
  std::optional<int> row;  ///< To select first.
  std::optional<Tile> tile;
  std::optional<Spot> spot;  ///< Where in that tile, on a screen that can tell.
  std::optional<int> permille;
};

/// Where a layout put the things that can be clicked.
struct Hotspots {
  struct Area {
    Rect whole;
    Rect visible;  ///< Less than the whole where a list is scrolled.
    Target target;
    std::string name;
  };

  std::vector<Area> areas;
  Rect progress;
  Rect board;
  std::array<Rect, 4> pad;  ///< The arrows of the thumb pad, by `Direction`.

  // The board's picture is `scale` times as large as the camera has it, with its corner here.
  Camera camera;
  double left = 0;
  double top = 0;
  double scale = 1;
  /// Where rows of the maze share lines of a terminal, the first row of each line.
  std::vector<int> first_rows;

  const Area* area_at(Pixel pixel) const {
    const auto found = std::ranges::find_if(areas, [pixel](const Area& area) { return area.visible.contains(pixel); });
    return found == areas.end() ? nullptr : &*found;
  }

  std::optional<Direction> arrow_at(Pixel pixel) const {
    for (const Direction way : all_directions) {
      if (pad[index_of(way)].contains(pixel)) return way;
    }
    return std::nullopt;
  }

  int permille_at(Pixel pixel) const {
    return std::clamp((pixel.x - progress.x) * 1000 / std::max(progress.width - 1, 1), 0, 1000);
  }

  Target at(Pixel pixel) const {
    if (const Area* area = area_at(pixel)) return area->target;
    if (progress.contains(pixel)) return {.permille = permille_at(pixel)};
    const Pixel seen{static_cast<int>(std::floor((pixel.x - left) / scale)),
                     static_cast<int>(std::floor((pixel.y - top) / scale))};
    if (!board.contains(pixel) || !camera.field.contains(seen)) return {};
    const Tile tile = camera.tile_at(seen);
    if (tile.y < 0 || first_rows.empty()) return {.tile = tile, .spot = camera.spot_at(seen)};
    const int line = std::min<int>(tile.y, static_cast<int>(first_rows.size()) - 1);
    return {.tile = Tile{tile.x, first_rows[static_cast<std::size_t>(line)] + tile.y - line}};
  }
};

}  // namespace wakka
