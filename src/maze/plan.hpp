#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "core/grid.hpp"

namespace wakka {

inline constexpr int max_maze_side = 128;
inline constexpr int max_ghost_starts = 16;

/// Doors and house floor are for ghosts on their way out or home.
enum class Ground : std::uint8_t { wall, floor, door, house };
enum class Food : std::uint8_t { none, dot, energizer };

struct Cell {
  Ground ground = Ground::wall;
  Food food = Food::none;
  bool slow = false;   ///< Slows ghosts.
  bool no_up = false;  ///< Hunting ghosts of the arcade game do not turn up here.
  Directions fences;   ///< Thin walls, on the sides of this cell.

  bool operator==(const Cell&) const = default;
};

struct Start {
  Tile tile;
  bool between = false;  ///< Half a tile further right, for games whose figures can stand there.

  bool operator==(const Start&) const = default;
};

/// Colours that a maze asks for in place of the theme's.
struct MazeColours {
  std::optional<Colour> dot;
  std::optional<Colour> outline;
  std::optional<Colour> wall;

  bool operator==(const MazeColours&) const = default;
};

/// A maze as a file or an editor has it: changeable, and not necessarily playable.
struct MazePlan {
  std::string name;
  MazeColours colours;
  Grid<Cell> cells;
  bool thin_walls = false;  ///< Walls stand between cells, as fences.
  bool wraps = true;        ///< Openings that face each other across the maze are tunnels.
  std::optional<Start> player;
  std::vector<Start> ghosts;
  std::optional<Start> fruit;
  std::string name_bytes;             ///< The name as a file had it, if that was not UTF-8.
  std::vector<std::string> comments;  ///< Whole lines, for a file that the user keeps.

  int width() const { return cells.width(); }
  int height() const { return cells.height(); }
  int count(Food food) const;

  /// Whether both play alike, whatever their names and colours.
  bool same_layout(const MazePlan& other) const;
  bool operator==(const MazePlan&) const = default;
};

/// A plan with thin walls, redrawn at twice the size with walls on tiles.
MazePlan with_tile_walls(const MazePlan& thin);

}  // namespace wakka
