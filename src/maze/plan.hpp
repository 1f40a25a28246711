#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "core/point.hpp"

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
