#pragma once

// The same numbers as ../features.hpp gives, to the last bit, written four and eight at a time.

#include <algorithm>

#include "agents/learning/features.hpp"

namespace wakka::features::fast {

using Four [[gnu::vector_size(16)]] = float;
using FourInMemory [[gnu::vector_size(16), gnu::aligned(4)]] = float;
using FourWhole [[gnu::vector_size(16)]] = int;
using Halves [[gnu::vector_size(16)]] = std::int16_t;

inline Four read(const float* numbers) { return *reinterpret_cast<const FourInMemory*>(numbers); }
inline void write(Four values, float* numbers) { *reinterpret_cast<FourInMemory*>(numbers) = values; }
inline Four as_floats(int a, int b, int c, int d) { return __builtin_convertvector(FourWhole{a, b, c, d}, Four); }

/// x, y, x, y and so on.
inline Halves repeated(Spot spot) { return std::bit_cast<Halves>(FourWhole{} + static_cast<int>(spot.packed())); }
inline Four first_four(Halves halves) {
  const auto doubled = std::bit_cast<FourWhole>(__builtin_shufflevector(halves, halves, 0, 0, 1, 1, 2, 2, 3, 3));
  return __builtin_convertvector(doubled >> 16, Four);
}

/// The bits of every byte, the lowest first.
alignas(32) inline constexpr auto floats_of_bits = [] {
  std::array<std::array<float, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) table[byte][bit] = static_cast<float>((byte >> bit) & 1U);
  }
  return table;
}();

/// The heading as one of four, and then four more flags.
inline void write_flags(Direction heading, unsigned more, float* numbers) {
  write(read(floats_of_bits[1U << index_of(heading)].data()), numbers);
  write(read(floats_of_bits[more].data()), numbers + 4);
}

inline unsigned flags_of(const Figure& ghost) {
  const unsigned mood = ghost.look == Look::eyes ? 4U : 1U + static_cast<unsigned>(ghost.edible);
  return mood | (ghost.indoors ? 8U : 0U);
}

template <class SomeMatch>
void write_all_but_food(const SomeMatch& match, float* __restrict numbers) {
  const Maze& maze = match.maze();
  const Status status = match.status();
  const Halves size = repeated({maze.width(), maze.height()}) * spots_per_cell;
  const Four scale = 1 / first_four(size);
  const Four counts = as_floats(0, std::min(status.food_left, maze.food_count()), std::min(status.lives, 10),
                                std::min(status.level, 32)) /
                      as_floats(1, maze.food_count(), 10, 32);
  Four player{};
  Four fruit{};
  std::size_t ghosts = 0;
  match.for_each_figure([&](const Figure& figure) {
    // As fractions of the maze, twice over. A figure in a tunnel counts as on the edge.
    const Halves exact = repeated(figure.spot);
    const Halves not_before = exact > 0 ? exact : Halves{};
    const Four place = first_four(not_before < size ? not_before : size) * scale;
    if (figure.role == Role::player) {
      player = place * Four{0, 0, 1, 1};
      write(place * Four{1, 1, 0, 0} + counts * Four{0, 0, 1, 1}, numbers);
      write_flags(figure.heading, match.open_ways().bits(), numbers + 4);
    } else if (figure.role == Role::ghost) {
      write(place - player, numbers + ++ghosts * for_a_figure);
      write_flags(figure.heading, flags_of(figure), numbers + ghosts * for_a_figure + 4);
    } else {
      fruit = place * Four{1, 1, 0, 0} + Four{0, 0, 1, 0};
    }
  });
  std::fill(numbers + (1 + ghosts) * for_a_figure, numbers + after_figures, 0.0F);
  write(fruit + Four{0, 0, 0, counts[1]}, numbers + after_figures);
  const std::array<int, 4> gauges = match.rules->gauges(match.state);
  write(as_floats(gauges[0], gauges[1], gauges[2], gauges[3]) / 100, numbers + after_figures + 4);
}

void write_food(const FoodSet& food, std::size_t count, float* flags);

}  // namespace wakka::features::fast
