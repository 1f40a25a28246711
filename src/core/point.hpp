#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/direction.hpp"

namespace wakka {

/// A place or a displacement, with y downwards. `Unit` keeps tiles and pixels apart.
template <class Unit>
struct alignas(4) Point {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr Point() = default;
  constexpr Point(int column, int row) : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row)) {}

  /// Both coordinates in one word. The rules add and compare points in every step, and a point that is written in
  /// halves and read back whole stalls the processor.
  constexpr std::uint32_t packed() const { return std::bit_cast<std::uint32_t>(*this); }
  static constexpr Point unpacked(std::uint32_t word) { return std::bit_cast<Point>(word); }

  static constexpr Point step(Direction direction) { return std::bit_cast<Point>(unit_steps[index_of(direction)]); }
  /// In one addition. With their sign bits flipped the coordinates count from zero, so neither borrows from the other.
  constexpr Point moved(Direction direction, int steps = 1) const {
    return unpacked(((packed() ^ signs) + static_cast<std::uint32_t>(steps) * packed_steps[index_of(direction)]) ^
                    signs);
  }

  /// One addition, with each half's sign bit kept out of it so that nothing carries into the other.
  friend constexpr Point operator+(Point a, Point b) {
    return unpacked(((a.packed() & ~signs) + (b.packed() & ~signs)) ^ ((a.packed() ^ b.packed()) & signs));
  }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Point a, Point b) { return a.packed() == b.packed(); }

  template <class Visit>
  void fields(Visit& visit) {
    visit(x, y);
  }

 private:
  static constexpr std::array<std::array<std::int16_t, 2>, 4> unit_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  static constexpr std::uint32_t signs = 0x8000'8000;
  static constexpr auto across = std::bit_cast<std::uint32_t>(unit_steps[0]);
  static constexpr auto down = std::bit_cast<std::uint32_t>(unit_steps[1]);
  static constexpr std::array<std::uint32_t, 4> packed_steps{across, down, 0 - across, 0 - down};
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
