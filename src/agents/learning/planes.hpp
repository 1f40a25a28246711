#pragma once

// A game as a stack of grids. docs/environments.md describes them too, and they must never change.

#include <vector>

#include "games/game.hpp"

namespace wakka {

/// What is the same for all the mazes of one kind of environment.
struct PlaneLayout {
  static constexpr std::size_t count = 20;

  Size grid;
  Tile first_tile;  ///< What the game calls the grid's first cell. Level 256 begins a row above it.

  std::size_t area() const { return static_cast<std::size_t>(grid.width) * static_cast<std::size_t>(grid.height); }
  std::size_t bytes() const { return count * area(); }
};

/// Writes planes. It keeps those of the latest maze's walls, which its copies share, and those of the latest food.
class PlaneWriter {
 public:
  explicit PlaneWriter(const PlaneLayout& layout = {}) : layout_(layout) {}

  void use_maze_of(const Game& game);
  void write(const Game& game, std::uint8_t* planes);

  static constexpr std::size_t extra_planes_for_a_seat = 2;
  /// The planes as the figure in one seat knows them, and then its own cell and the cells that it sees. With `sight` it
  /// sees food and figures only along its corridors, up to that many cells away.
  void write_for_seat(const Game& game, std::size_t seat, std::optional<int> sight, std::uint8_t* planes);

 private:
  struct MazePlanes {
    MazePtr maze;
    std::vector<std::uint8_t> planes;        ///< Of the ways out.
    std::vector<std::uint32_t> food_places;  ///< For each piece, its byte in `food_planes_`.
  };

  void catch_up_with(const Game& game);
  template <class Sees>
  void write(const Game& game, std::uint8_t* __restrict planes, Sees sees) const;
  /// The byte of a tile in a plane, or nothing if it is off the grid.
  std::optional<std::size_t> place_of(std::size_t plane, Tile tile) const;
  /// Where a figure is shown.
  Tile cell_of(const Figure& figure) const;

  PlaneLayout layout_;
  std::shared_ptr<const MazePlanes> board_;
  Tile shift_;
  FoodSet food_;
  std::vector<std::uint8_t> food_planes_;  ///< And one more byte, for food that is off the grid.
};

}  // namespace wakka
