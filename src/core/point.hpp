#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/direction.hpp"

namespace wakka {

/// A place or a displacement, with y downwards. `Unit` keeps tiles and pixels apart.
template <class Unit>
struct Point {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr Point() = default;
  constexpr Point(int across, int down) : x(static_cast<std::int16_t>(across)), y(static_cast<std::int16_t>(down)) {}

  /// The place `steps` further in `direction`.
  constexpr Point moved(Direction direction, int steps = 1) const {
    return {x + steps * steps_across[index_of(direction)], y + steps * steps_down[index_of(direction)]};
  }

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Point a, Point b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
  }

  template <class Visit>
  void fields(Visit& visit) {
    visit(x, y);
  }

 private:
  static constexpr std::array<std::int16_t, 4> steps_across{1, 0, -1, 0};
  static constexpr std::array<std::int16_t, 4> steps_down{0, 1, 0, -1};
};

using Tile = Point<struct TileUnit>;
using Pixel = Point<struct PixelUnit>;

template <class Unit>
constexpr int squared_distance(Point<Unit> a, Point<Unit> b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The directions, at most one for each axis, that bring `from` closer to `to`.
template <class Unit>
constexpr Directions directions_towards(Point<Unit> from, Point<Unit> to) {
  Directions ways;
  if (to.x != from.x) ways.add(to.x > from.x ? Direction::right : Direction::left);
  if (to.y != from.y) ways.add(to.y > from.y ? Direction::down : Direction::up);
  return ways;
}

/// The remainder that is never negative.
constexpr int wrap(int value, int size) { return (value % size + size) % size; }

/// Division that rounds down for negative values too.
constexpr int floor_divide(int value, int size) { return (value - wrap(value, size)) / size; }

}  // namespace wakka
