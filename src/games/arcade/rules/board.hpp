#pragma once

#include <optional>
#include <vector>

#include "games/arcade/rules/quirks.hpp"
#include "games/arcade/rules/state.hpp"
#include "games/arcade/rules/switches.hpp"
#include "games/shared/ghost_routes.hpp"

namespace wakka::arcade {

/// What the rules ask about one tile.
struct Square {
  Directions exits;
  bool slow = false;
  bool no_up = false;
  bool tunnel_mouth = false;
  Food food = Food::none;  ///< What it holds at the start of a level.
  std::uint16_t food_number = Maze::no_food;
};

/// All that stays the same during a level: the maze in the terms of these rules, and the machine's settings.
class Board {
 public:
  Board(const MazePtr& source, const Switches& chosen);

  /// The half-garbled board of level 256, made from the classic one.
  static Board split_screen(const Board& classic);

  const Square& operator[](Tile tile) const {
    return squares_[static_cast<std::size_t>(tile.y * columns_ + tile.x + first_square_)];
  }

  /// A level's parameters, with its counts of dots in proportion to this maze.
  const Level& level(int number) const { return levels_[row_of(number)]; }

  /// Brings a position that has gone past one end of a tunnel round to the other.
  Pixel wrapped(Pixel pixel) const {
    return {wrapped(pixel.x, first_pixel.x, last_pixel.x), wrapped(pixel.y, first_pixel.y, last_pixel.y)};
  }
  /// The same for the tile that a ghost looks ahead to. With byte arithmetic its rows count on far beyond the screen.
  Tile with_column_wrapped(Tile tile) const {
    return {wrapped(tile.x, tile_of(first_pixel).x, tile_of(last_pixel).x), tile.y};
  }
  Tile with_row_wrapped(Tile tile) const { return {tile.x, wrapped(tile.y, first_row_, last_row_)}; }

  /// Whether this is level 256.
  bool is_split_screen() const { return !returning_food.empty(); }
  Pixel player_start(const State& state) const;
  Tile fruit_cell() const { return tile_of(fruit_spot) - origin; }

  Quirks quirks;
  Switches switches;
  int dots_to_clear = 0;
  std::array<int, 2> fruit_dots{};  ///< The dots eaten when each fruit appears.
  Pixel fruit_spot;
  std::array<Tile, ghost_count> corners;  ///< The targets in scatter.
  Pixel first_pixel;                      ///< Anyone can be between these two, off the screen in a tunnel.
  Pixel last_pixel;

  /// The point above the door of a house built like the classic one, which ghosts pass by fixed moves. Without one they
  /// walk in and out by `routes`.
  std::optional<Pixel> doorstep;
  Distances way_to_doorstep;

  MazePtr maze;
  GhostRoutes routes;
  Tile origin = maze_origin;  ///< The screen tile of the maze's first cell.

  std::vector<std::uint16_t> returning_food;  ///< Level 256 puts these back for every life.
  std::vector<std::uint16_t> invisible_food;

 private:
  static int wrapped(int value, int first, int last) {
    if (value < first) return value + (last - first + 1);
    return value > last ? value - (last - first + 1) : value;
  }

  void scale_dot_counts();
  void lay_out_squares();
  Square square_at(Tile tile) const;
  void find_classic_house();

  Pixel usual_start_;
  std::array<Level, levels.size()> levels_{};
  std::vector<Square> squares_;  ///< In reading order, with a margin around the maze.
  int columns_ = 0;
  int first_row_ = 0;
  int last_row_ = 0;
  int first_square_ = 0;  ///< The place of tile 0,0.
};

}  // namespace wakka::arcade
