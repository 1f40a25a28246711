#pragma once

#include <optional>
#include <vector>

#include "games/arcade/state.hpp"
#include "games/shared/ghost_routes.hpp"

namespace wakka::arcade {

/// All that the rules ask about one tile, in one look-up.
struct Square {
  Directions exits;
  bool slow : 1 = false;
  bool energizer : 1 = false;
  bool tunnel_mouth : 1 =
      false;  ///< The machine's outermost columns: only left and right count, and ghosts do not decide.
  bool skips_decision : 1 =
      false;               ///< The machine's no-up zone: a hunting ghost here does not decide for the next tile.
  bool no_up : 1 = false;  ///< The no-up zone of other mazes, where that could send a ghost into a wall.
  std::uint16_t food = Maze::no_food;
  std::array<std::uint8_t, 4> straights{};

  /// How many centres, from this one on, a ghost passes with nothing to choose there or on the tile after.
  unsigned straight(Direction way) const { return straights[index_of(way)]; }
};

/// A maze in the terms of the arcade rules.
class Board {
 public:
  explicit Board(const MazePtr& source);

  /// The half-garbled board of level 256, made from the classic one.
  static Board split_screen(const Board& classic);

  const Square& operator[](Tile tile) const {
    return squares_[static_cast<std::size_t>(tile.y * stride_ + tile.x + first_square_)];
  }

  bool is_slow(Tile tile) const { return (*this)[tile].slow; }

  /// Whether a position is well away from the ends of the tunnels, as nearly all are. Both coordinates are tested at
  /// once.
  bool on_screen(Pixel pixel) const {
    return (((pixel.packed() - first_on_screen_.packed()) | (last_pixel_.packed() - pixel.packed()) | pixel.packed()) &
            0x8000'8000U) == 0;
  }

  /// Puts an actor on a position one pixel from its last.
  template <class Actor>
  void put(Actor& actor, Pixel pixel) const {
    if (on_screen(pixel)) [[likely]] {
      actor.position = pixel;
      actor.tile = tile_on_screen(pixel);
    } else {
      actor.position = wrapped(pixel);
      actor.tile = tile_of(actor.position);
    }
  }

  /// Brings a position that has gone one pixel past an end of the tunnel round to the other.
  Pixel wrapped(Pixel pixel) const {
    if (pixel.x < first_pixel_.x) [[unlikely]]
      pixel.x = last_pixel_.x;
    if (pixel.x > last_pixel_.x) [[unlikely]]
      pixel.x = first_pixel_.x;
    if (pixel.y < first_pixel_.y) [[unlikely]]
      pixel.y = last_pixel_.y;
    if (pixel.y > last_pixel_.y) [[unlikely]]
      pixel.y = first_pixel_.y;
    return pixel;
  }

  /// The same for a ghost's look-ahead. On the machine its rows count on far beyond the screen.
  Tile with_row_wrapped(Tile tile) const {
    if (tile.y < first_row_) [[unlikely]]
      return {tile.x, tile.y + rows_};
    if (tile.y >= first_row_ + rows_) [[unlikely]]
      return {tile.x, tile.y - rows_};
    return tile;
  }
  Tile with_column_wrapped(Tile tile) const {
    if (tile.x < -2) [[unlikely]]
      return {stride_ - 5, tile.y};
    if (tile.x > stride_ - 5) [[unlikely]]
      return {-2, tile.y};
    return tile;
  }

  /// A level's figures, with its counts of dots in proportion to this maze.
  const Level& level(int number) const {
    return levels_[static_cast<std::size_t>(std::min<int>(number, levels.size()) - 1)];
  }
  Cell cell_at(Tile tile) const {
    return maze->contains(tile - maze_origin) ? (*maze)[tile - maze_origin] : Cell{.ground = Ground::floor};
  }

  /// The classic maze, on which every quirk of the machine holds. Elsewhere those that could break a game are off.
  bool machine = false;
  int dots_to_clear = 0;
  std::array<int, 3> fruit_dots{};  ///< The dots eaten when each fruit appears. The third is never reached.
  Pixel player_start;
  Pixel fruit_spot;
  std::array<Tile, ghost_count> corners;

  /// The point above the door of a house built like the classic one, which ghosts pass by scripted moves.
  /// Without it they walk in and out by `routes`.
  std::optional<Pixel> doorstep;
  Distances way_to_doorstep;

  MazePtr maze;
  GhostRoutes routes;
  Tile origin = maze_origin;  ///< The screen tile of the maze's first cell.

  std::vector<std::uint16_t> returning_food;  ///< Level 256 puts these back for every life.
  std::vector<std::uint16_t> invisible_food;

 private:
  Square& square(Tile tile) { return squares_[static_cast<std::size_t>(tile.y * stride_ + tile.x + first_square_)]; }
  void make_squares(int first_row, int rows);
  void lay_out_any_maze();
  void lay_out_machine(const Maze& map);
  void copy_food_and_zones();
  void measure_straights();
  void find_classic_house();

  std::array<Level, levels.size()> levels_ = levels;
  std::vector<Square> squares_;
  int stride_ = 0;
  int first_square_ = 0;
  int first_row_ = 0;
  int rows_ = 0;
  Pixel first_pixel_;
  Pixel first_on_screen_;
  Pixel last_pixel_;
};

}  // namespace wakka::arcade
