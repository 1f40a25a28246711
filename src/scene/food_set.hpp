#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace wakka {

/// Which of a maze's numbered pieces of food are left. Mazes of the usual size need no heap memory.
class FoodSet {
 public:
  FoodSet() = default;
  FoodSet(const FoodSet&) = default;
  FoodSet(FoodSet&&) = default;
  FoodSet& operator=(FoodSet&&) = default;
  ~FoodSet() = default;

  /// Searches copy states by the million, and nearly all have nothing on the heap.
  FoodSet& operator=(const FoodSet& other) {
    near_ = other.near_;
    if (!far_.empty() || !other.far_.empty()) [[unlikely]]
      far_ = other.far_;
    return *this;
  }

  void refill(const Maze& maze) {
    const auto count = static_cast<std::size_t>(maze.food_count());
    near_ = {};
    far_.assign(std::max((count + 63) / 64, near_words) - near_words, 0);
    for (std::size_t first = 0; first < count; first += 64)
      word(*this, first) = count - first < 64 ? bit(count) - 1 : ~std::uint64_t{0};
  }

  bool has(std::size_t number) const { return (word(*this, number) & bit(number)) != 0; }
  /// A bit for each piece, in two runs.
  std::array<std::span<const std::uint64_t>, 2> words() const { return {near_, far_}; }
  void take(std::size_t number) { word(*this, number) &= ~bit(number); }
  void put_back(std::size_t number) { word(*this, number) |= bit(number); }

  Food at(const Maze& maze, Tile tile) const {
    const auto number = maze.food_number(tile);
    return number != Maze::no_food && has(number) ? maze[tile].food : Food::none;
  }

  /// Empties a cell, and returns what it held.
  Food eat(const Maze& maze, Tile tile) {
    const Food food = at(maze, tile);
    if (food != Food::none) take(maze.food_number(tile));
    return food;
  }

  /// Calls `visit(number)` for each piece that is left.
  template <class Visit>
  void for_each(Visit visit) const {
    std::size_t base = 0;
    for (const auto run : words()) {
      for (std::uint64_t bits : run) {
        for (; bits != 0; bits &= bits - 1) visit(base + static_cast<std::size_t>(std::countr_zero(bits)));
        base += 64;
      }
    }
  }

  /// The same for each piece that only one of two sets of the same maze has.
  template <class Visit>
  void for_each_difference(const FoodSet& other, Visit visit) const {
    for (std::size_t base = 0; base < 64 * (near_words + far_.size()); base += 64) {
      for (std::uint64_t bits = word(*this, base) ^ word(other, base); bits != 0; bits &= bits - 1)
        visit(base + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }

  bool empty() const {
    const auto is_zero = [](std::uint64_t bits) { return bits == 0; };
    return std::ranges::all_of(near_, is_zero) && std::ranges::all_of(far_, is_zero);
  }

  /// A quick hash.
  std::uint64_t digest() const {
    std::uint64_t sum = 0;
    const auto add = [&sum](std::uint64_t bits) { sum = std::rotl(sum ^ bits, 29) * 0x9E37'79B9'7F4A'7C15ULL; };
    std::ranges::for_each(near_, add);
    std::ranges::for_each(far_, add);
    return sum;
  }

  int size() const {
    int count = 0;
    for (const auto run : words()) {
      for (const std::uint64_t bits : run) count += std::popcount(bits);
    }
    return count;
  }

  bool operator==(const FoodSet&) const = default;

  template <class Visit>
  void fields(Visit& visit) {
    visit(near_, far_);
  }

 private:
  static constexpr std::size_t near_words = 6;

  static constexpr std::uint64_t bit(std::size_t number) { return std::uint64_t{1} << (number % 64); }

  template <class Self>
  static auto word(Self& self, std::size_t number) -> decltype(self.near_[0]) {
    return number < near_words * 64 ? self.near_[number / 64] : self.far_[number / 64 - near_words];
  }

  std::array<std::uint64_t, near_words> near_{};
  std::vector<std::uint64_t> far_;
};

}  // namespace wakka
