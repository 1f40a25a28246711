#include "maze/pen.hpp"

namespace wakka {

Pen find_pen(int width, int height, const std::function<bool(Tile)>& is_wall) {
  constexpr std::size_t widest_gap = 4;
  constexpr std::size_t largest = 40;
  const Grid<char> cells(width, height);
  const auto is_open = [&](Tile tile) { return !cells.contains(tile) || !is_wall(tile); };
  // In hundredths of the way from the middle to the edge.
  const auto off_centre = [&](Tile corner, Tile size) {
    return std::max(100 * std::abs(2 * corner.x + size.x - width) / width,
                    100 * std::abs(2 * corner.y + size.y - height) / height);
  };
  Pen best;
  int least = 34;
  for (const Tile first : cells.where([&](Tile tile) { return is_open(tile) && off_centre(tile, {1, 1}) < 60; })) {
    for (const Direction in : all_directions) {
      const Direction along = clockwise(in);
      if (is_open(first.moved(opposite(along))) || !is_open(first.moved(in)) || !is_open(first.moved(opposite(in))))
        continue;
      Pen pen{{first.moved(in)}};
      for (Tile tile = first; is_open(tile) && pen.gap.size() <= widest_gap; tile = tile.moved(along))
        pen.gap.push_back(tile);
      for (std::size_t done = 0; done < pen.inside.size() && pen.inside.size() <= largest; ++done) {
        for (const Direction way : all_directions) {
          const Tile next = pen.inside[done].moved(way);
          if (is_open(next) && std::ranges::count(pen.inside, next) + std::ranges::count(pen.gap, next) == 0)
            pen.inside.push_back(next);
        }
      }
      const Tile size = extent_of(pen.inside);
      const int off = off_centre(std::ranges::min(pen.inside, {}, [](Tile tile) { return tile.x + tile.y; }), size);
      const bool is_small = pen.gap.size() <= widest_gap && pen.inside.size() <= largest;
      const bool is_a_room = is_a_rectangle(pen.inside) && (is_horizontal(in) ? size.y : size.x) > std::ssize(pen.gap);
      if (is_small && is_a_room && off < least) std::tie(best, least) = std::pair(std::move(pen), off);
    }
  }
  return best;
}

}  // namespace wakka
