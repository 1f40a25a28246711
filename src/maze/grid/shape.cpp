#include "maze/grid/shape.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace wakka {
namespace {

/// Of the smallest rectangle around them.
Tile extent_of(const std::vector<Tile>& cells) {
  const auto [left, right] = std::ranges::minmax(cells, {}, &Tile::x);
  return {right.x - left.x + 1, cells.back().y - cells.front().y + 1};
}

}  // namespace

std::vector<Tile> largest_region(const SignGrid& grid, const CellTest& belongs) {
  Grid<char> seen(grid.cells.width(), grid.cells.height());
  std::vector<Tile> largest;
  std::vector<Tile> region;
  const auto reach = [&](Tile tile) {
    if (seen.contains(tile) && std::exchange(seen[tile], 1) == 0 && belongs(tile)) region.push_back(tile);
  };
  seen.for_each_tile([&](Tile first) {
    region.clear();
    reach(first);
    for (std::size_t done = 0; done != region.size();) {
      const Tile from = region[done++];
      for (const Direction way : all_directions) reach(from.moved(way));
    }
    if (region.size() > largest.size()) largest = region;
  });
  return largest;
}

std::vector<Tile> rim_of(const SignGrid& grid, const CellTest& is_margin) {
  std::vector<Tile> rim;
  grid.cells.for_each_tile([&](Tile start) {
    for (const Direction inwards : all_directions) {
      if (grid.cells.contains(start.moved(opposite(inwards)))) continue;
      Tile tile = start;
      while (grid.cells.contains(tile) && is_margin(tile)) tile = tile.moved(inwards);
      if (grid.cells.contains(tile)) rim.push_back(tile);
    }
  });
  return rim;
}

bool has_an_even_edge(const SignGrid& grid) {
  int lead = 0;
  grid.cells.for_each_tile([&](Tile tile) {
    for (const Tile next : {tile.moved(Direction::right), tile.moved(Direction::down)}) {
      if (grid.cells.contains(next) && grid.cells.on_edge(tile) && grid.cells.on_edge(next))
        lead += grid.cells[tile] == grid.cells[next] ? 1 : -1;
    }
  });
  return lead >= 0;
}

std::size_t corridor_length(const SignGrid& grid, const CellTest& is_open) {
  const CellTest is_inside = [&](Tile tile) { return is_open(tile) && !grid.cells.on_edge(tile); };
  return static_cast<std::size_t>(std::ranges::count_if(
      largest_region(grid, is_inside), [&](Tile tile) { return !is_in_a_square(grid, tile, is_inside); }));
}

std::pair<std::size_t, std::size_t> likeliest_corridor(const SignGrid& grid, std::size_t wall) {
  constexpr std::size_t most_tried = 6;
  std::pair<std::size_t, std::size_t> best{wall, 0};
  const std::vector<std::size_t> signs = grid.commonest_first();
  for (const std::size_t sign : std::span(signs).first(std::min(signs.size(), most_tried))) {
    const std::size_t length = corridor_length(grid, [&](Tile tile) { return grid.cells[tile] == sign; });
    if (sign != wall && (length > best.second || best.first == wall)) best = {sign, length};
  }
  return best;
}

int count_beside(const SignGrid& grid, Tile tile, const CellTest& test) {
  return static_cast<int>(std::ranges::count_if(
      all_directions, [&](Direction way) { return grid.cells.contains(tile.moved(way)) && test(tile.moved(way)); }));
}

bool is_in_a_square(const SignGrid& grid, Tile tile, const CellTest& test) {
  return std::ranges::any_of(std::array<Tile, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Tile step) {
    const Tile corner = tile + step;
    return grid.cells.contains(corner) && test(corner) && test({corner.x, tile.y}) && test({tile.x, corner.y});
  });
}

bool is_scattered(const SignGrid& grid, const std::vector<Tile>& cells) {
  constexpr std::size_t most = 12;
  if (cells.size() < 2 || cells.size() > most) return false;
  const auto is_alone = [&](Tile tile) {
    return count_beside(grid, tile, [&](Tile other) { return grid.cells[other] == grid.cells[tile]; }) == 0;
  };
  const auto is_inside = [&](Tile tile) { return !grid.cells.on_edge(tile); };
  return std::ranges::all_of(cells, is_alone) && std::ranges::all_of(cells, is_inside) && !is_huddled(grid, cells);
}

bool is_huddled(const SignGrid& grid, const std::vector<Tile>& cells) {
  const Tile extent = extent_of(cells);
  return 2 * extent.x < grid.cells.width() && 2 * extent.y < grid.cells.height();
}

bool bridges_a_gap(const SignGrid& grid, const std::vector<Tile>& cells, const CellTest& is_wall) {
  const int length = static_cast<int>(cells.size());
  const auto is_closed = [&](Tile tile) { return grid.cells.contains(tile) && is_wall(tile); };
  return length <= 4 && std::ranges::any_of(std::array{Direction::right, Direction::down}, [&](Direction way) {
           return cells.back() == cells.front().moved(way, length - 1) &&
                  is_closed(cells.front().moved(opposite(way))) && is_closed(cells.back().moved(way));
         });
}

}  // namespace wakka
