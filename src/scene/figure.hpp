#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/point.hpp"

namespace wakka {

/// A place in a maze, finer than any game's own steps. Cell (0, 0) spans 0 to `spots_per_cell`.
using Spot = Point<struct SpotUnit>;
inline constexpr int spots_per_cell = 96;

constexpr Spot centre_of(Tile tile) {
  return {tile.x * spots_per_cell + spots_per_cell / 2, tile.y * spots_per_cell + spots_per_cell / 2};
}
constexpr Tile tile_under(Spot spot) {
  return {floor_divide(spot.x, spots_per_cell), floor_divide(spot.y, spots_per_cell)};
}

enum class Role : std::uint8_t { player, ghost, fruit };

enum class Look : std::uint8_t {
  normal,
  frightened,
  flashing,  ///< Frightened, in the colour that warns of the end.
  eyes,
  dying,
  hidden,
};

struct Figure {
  Role role = Role::player;
  std::uint8_t number = 0;  ///< Which ghost, or which kind of fruit.
  Look look = Look::normal;
  Direction facing = Direction::left;
  Direction heading = Direction::left;
  bool edible = false;   ///< A ghost that the player would eat.
  bool indoors = false;  ///< A ghost that has yet to come out.
  char badge = 0;        ///< The letter of a ghost's mind, if that is not its own.
  Spot spot;
  Tile tile;  ///< The cell where it can next turn. In a tunnel this may lie outside the maze.

  constexpr bool looks_frightened() const { return look == Look::frightened || look == Look::flashing; }
  constexpr bool dangerous() const { return role == Role::ghost && !edible && look != Look::eyes; }
};

inline constexpr std::size_t max_ghosts = 4;

/// Everyone in a game. Cheap enough to ask for on every tick.
class Cast {
 public:
  constexpr Cast() = default;
  explicit constexpr Cast(const Figure& player) : figures_{player} {}

  /// Ghosts in their order, then any fruit.
  constexpr void add(const Figure& figure) {
    figures_[size_++] = figure;
    if (figure.role == Role::ghost) ++ghost_count_;
  }

  constexpr Figure& player() { return figures_[0]; }
  constexpr const Figure& player() const { return figures_[0]; }
  constexpr std::span<Figure> ghosts() { return {figures_.data() + 1, ghost_count_}; }
  constexpr std::span<const Figure> ghosts() const { return {figures_.data() + 1, ghost_count_}; }
  constexpr const Figure* fruit() const { return size_ > ghost_count_ + 1 ? &figures_[size_ - 1] : nullptr; }
  constexpr std::span<Figure> all() { return {figures_.data(), size_}; }
  constexpr std::span<const Figure> all() const { return {figures_.data(), size_}; }

 private:
  std::array<Figure, max_ghosts + 2> figures_;
  std::size_t size_ = 1;
  std::size_t ghost_count_ = 0;
};

}  // namespace wakka
