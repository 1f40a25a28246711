#include "maze/grid/folding.hpp"

#include <algorithm>
#include <span>

#include "maze/grid/shape.hpp"

namespace wakka {
namespace {

using SignList = std::span<const PlacedSign>;

/// In rows of that width, the most cells that join up if the first sign is the wall.
std::size_t joined_cells(SignList list, std::size_t width) {
  SignGrid grid;
  grid.cells.reset(static_cast<int>(width), static_cast<int>(list.size() / width));
  const auto is_open = [&](Tile tile) {
    return list[static_cast<std::size_t>(tile.y) * width + static_cast<std::size_t>(tile.x)].text != list.front().text;
  };
  return largest_region(grid, is_open).size();
}

/// The share of its edge that is like its first corner, on the side where that is least.
double wall_round(SignList list, std::size_t width) {
  const auto share = [list](std::size_t first, std::size_t step, std::size_t count) {
    int alike = 0;
    for (std::size_t at = 0; at < count; ++at) alike += list[first + at * step].text == list.front().text ? 1 : 0;
    return alike / static_cast<double>(count);
  };
  const std::size_t height = list.size() / width;
  return std::min({share(0, 1, width), share(list.size() - width, 1, width), share(0, width, height),
                   share(width - 1, width, height)});
}

}  // namespace

std::vector<SignRow> folded(const SignRow& list) {
  constexpr std::size_t narrowest = 5;
  constexpr std::size_t widest = max_maze_side;
  const SignList signs = list.signs;
  std::vector<std::size_t> widths;
  for (std::size_t width = narrowest; width <= widest; ++width) {
    const std::size_t height = signs.size() / width;
    if (signs.size() % width == 0 && height >= narrowest && height <= widest && wall_round(signs, width) >= 0.6)
      widths.push_back(width);
  }
  if (widths.empty()) return {};
  const std::size_t width =
      std::ranges::max(widths, {}, [signs](std::size_t each) { return std::pair(joined_cells(signs, each), each); });
  const auto on_a_line = static_cast<std::size_t>(std::ranges::count(
      signs, signs[signs.size() / 2].where.line, [](const PlacedSign& sign) { return sign.where.line; }));
  const bool may_be_rows = on_a_line < signs.size() && signs.size() % on_a_line == 0;
  const auto open_cells =
      signs.size() - static_cast<std::size_t>(std::ranges::count(signs, signs.front().text, &PlacedSign::text));
  const std::size_t joined = joined_cells(signs, width);
  // At the right width most corridors join up. The lines stand if they do as well.
  if (3 * joined <= 2 * open_cells || (may_be_rows && joined_cells(signs, on_a_line) >= joined)) return {};
  std::vector<SignRow> rows;
  for (std::size_t first = 0; first < signs.size(); first += width) {
    const SignList row = signs.subspan(first, width);
    rows.push_back({.signs = {row.begin(), row.end()}, .is_in_code = true});
  }
  return rows;
}

}  // namespace wakka
