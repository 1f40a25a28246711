#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/point.hpp"

namespace wakka {

/// One value for each cell of a rectangle.
template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Value fill = {})
      : width_(width), height_(height), values_(static_cast<std::size_t>(width * height), fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Tile tile) const { return tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_; }

  bool on_edge(Tile tile) const { return tile.x == 0 || tile.y == 0 || tile.x == width_ - 1 || tile.y == height_ - 1; }

  Value& operator[](Tile tile) { return values_[static_cast<std::size_t>(tile.y * width_ + tile.x)]; }
  const Value& operator[](Tile tile) const { return values_[static_cast<std::size_t>(tile.y * width_ + tile.x)]; }

  /// Fills the grid at a new size, in the memory that it has if that is enough.
  void reset(int width, int height, Value fill = {}) {
    width_ = width;
    height_ = height;
    values_.assign(static_cast<std::size_t>(width * height), fill);
  }

  /// Calls `visit(tile)` in reading order.
  template <class Visit>
  void for_each_tile(Visit visit) const {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) visit(Tile{x, y});
    }
  }

  /// The tiles that pass a test, in reading order.
  template <class Test>
  std::vector<Tile> where(const Test& test) const {
    std::vector<Tile> tiles;
    for_each_tile([&](Tile tile) {
      if (test(tile)) tiles.push_back(tile);
    });
    return tiles;
  }

  /// The groups of tiles that pass a test and join up, each beginning with its first in reading order.
  /// `step(tile, way)` is the tile that joins one on that side, or any that is outside the grid.
  template <class Test, class Step>
  std::vector<std::vector<Tile>> regions(const Test& test, Step step) const {
    std::vector<std::vector<Tile>> all;
    Grid<char> seen(width_, height_);
    const auto is_new = [&](Tile tile) { return contains(tile) && std::exchange(seen[tile], 1) == 0 && test(tile); };
    for_each_tile([&](Tile first) {
      if (!is_new(first)) return;
      std::vector<Tile>& region = all.emplace_back(1, first);
      for (std::size_t done = 0; done < region.size(); ++done) {
        for (const Direction way : all_directions) {
          if (const Tile next = step(region[done], way); is_new(next)) region.push_back(next);
        }
      }
    });
    return all;
  }

  /// The same for tiles that join side to side.
  template <class Test>
  std::vector<std::vector<Tile>> regions(const Test& test) const {
    return regions(test, [](Tile tile, Direction way) { return tile.moved(way); });
  }

  template <class Test>
  std::vector<Tile> largest_region(const Test& test) const {
    const std::vector<std::vector<Tile>> all = regions(test);
    return all.empty() ? std::vector<Tile>() : std::ranges::max(all, {}, &std::vector<Tile>::size);
  }

  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }

  bool operator==(const Grid&) const = default;

  /// A visitor of fields takes a grid for just its values.
  template <class Visit>
  void visit_with_size(Visit& visit) {
    visit(width_, height_);
    values_.resize(static_cast<std::size_t>(width_ * height_));
    visit(values_);
  }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Value> values_;
};

/// The size of the smallest rectangle round some tiles. There must be one.
inline Tile extent_of(const std::vector<Tile>& tiles) {
  const auto [left, right] = std::ranges::minmax(tiles, {}, &Tile::x);
  const auto [top, bottom] = std::ranges::minmax(tiles, {}, &Tile::y);
  return {right.x - left.x + 1, bottom.y - top.y + 1};
}

inline bool is_a_rectangle(const std::vector<Tile>& tiles) {
  return !tiles.empty() && std::ssize(tiles) == std::ptrdiff_t{extent_of(tiles).x} * extent_of(tiles).y;
}

}  // namespace wakka
