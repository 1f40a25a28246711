#pragma once

// The same numbers as ../features.hpp gives, to the last bit, written four and eight at a time.

#include <algorithm>

#include "agents/learning/plain/features.hpp"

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

inline unsigned flags_for(bool eyes, bool edible, bool indoors) {
  return (eyes ? 4U : 1U + static_cast<unsigned>(edible)) | (indoors ? 8U : 0U);
}

/// A figure in a tunnel counts as on the edge.
inline Halves clamped(Halves spots, Halves size) {
  const Halves not_before = spots > 0 ? spots : Halves{};
  return not_before < size ? not_before : size;
}

/// All four at once, as `arcade::Rules::for_each_figure` would give them one by one.
inline void write_ghosts(const Match<arcade::Rules>& match, Halves size, Four scale, Four player, float* numbers) {
  const auto& ghosts = match.state.ghosts;
  const auto at = [&](std::size_t ghost) { return static_cast<int>(ghosts[ghost].position.packed()); };
  const auto pixels = std::bit_cast<Halves>(FourWhole{at(0), at(1), at(2), at(3)});
  const Halves spots =
      clamped(pixels * (spots_per_cell / 8) + repeated(arcade::spot_of(match.rules->board(match.state), {})), size);
  const Four first_two = first_four(spots) * scale;
  const Four last_two = first_four(__builtin_shufflevector(spots, spots, 4, 5, 6, 7, 4, 5, 6, 7)) * scale;
  const std::array places{__builtin_shufflevector(first_two, first_two, 0, 1, 0, 1),
                          __builtin_shufflevector(first_two, first_two, 2, 3, 2, 3),
                          __builtin_shufflevector(last_two, last_two, 0, 1, 0, 1),
                          __builtin_shufflevector(last_two, last_two, 2, 3, 2, 3)};
#pragma GCC unroll 4
  for (std::size_t number = 0; number < ghosts.size(); ++number, numbers += for_a_figure) {
    const arcade::Ghost& ghost = ghosts[number];
    write(places[number] - player, numbers);
    write_flags(ghost.facing, flags_for(ghost.is_eyes(), ghost.blue, ghost.place != arcade::Place::out), numbers + 4);
  }
}

template <class SomeMatch>
void write_all_but_food(const SomeMatch& match, float* __restrict numbers) {
  constexpr bool is_arcade = std::is_same_v<SomeMatch, Match<arcade::Rules>>;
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
    const Four place = first_four(clamped(repeated(figure.spot), size)) * scale;  // x, y, x, y.
    if (figure.role == Role::player) {
      player = place * Four{0, 0, 1, 1};
      write(place * Four{1, 1, 0, 0} + counts * Four{0, 0, 1, 1}, numbers);
      write_flags(figure.heading, match.open_ways().bits(), numbers + 4);
    } else if (figure.role == Role::ghost) {
      ++ghosts;
      if (is_arcade) return;
      write(place - player, numbers + ghosts * for_a_figure);
      write_flags(figure.heading, flags_for(figure.look == Look::eyes, figure.edible, figure.indoors),
                  numbers + ghosts * for_a_figure + 4);
    } else {
      fruit = place * Four{1, 1, 0, 0} + Four{0, 0, 1, 0};
    }
  });
  if constexpr (is_arcade) write_ghosts(match, size, scale, player, numbers + for_a_figure);
  std::fill(numbers + (1 + ghosts) * for_a_figure, numbers + after_figures, 0.0F);
  write(fruit + Four{0, 0, 0, counts[1]}, numbers + after_figures);
  const std::array<int, 4> gauges = match.rules->gauges(match.state);
  write(as_floats(gauges[0], gauges[1], gauges[2], gauges[3]) / 100, numbers + after_figures + 4);
}

void write_bits(const std::uint64_t* words, std::size_t count, float* flags);

inline void write_food(const FoodSet& food, std::size_t count, float* flags) {
  const auto [first, rest] = food.words();
  const std::size_t in_first = std::min(count, 64 * first.size());
  write_bits(first.data(), in_first, flags);
  if (count > in_first) write_bits(rest.data(), count - in_first, flags + in_first);
}

}  // namespace wakka::features::fast
