#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "maze/plan.hpp"

namespace wakka {

/// A plan made ready for play: every cell knows its exits, and every piece of food has a number.
class Maze {
 public:
  static constexpr std::uint16_t no_food = 0xFFFF;

  /// Food that the player cannot reach is left out of play, unless `keep_all_food` is set.
  explicit Maze(MazePlan plan, bool keep_all_food = false);

  const MazePlan& plan() const { return plan_; }
  int width() const { return plan_.width(); }
  int height() const { return plan_.height(); }
  bool contains(Tile tile) const { return plan_.cells.contains(tile); }
  const Cell& operator[](Tile tile) const { return plan_.cells[tile]; }
  Start player_start() const { return plan_.player.value_or(Start{}); }

  template <class Visit>
  void for_each_tile(Visit visit) const {
    plan_.cells.for_each_tile(visit);
  }

  /// The ways from one floor cell to another.
  Directions exits(Tile tile) const { return facts_[tile].exits; }
  /// Beyond the maze's edge they are on and back.
  Directions exits_even_in_a_tunnel(Tile tile) const {
    if (contains(tile)) return exits(tile);
    return tile.x < 0 || tile.x >= width() ? horizontal_directions : vertical_directions;
  }
  /// The same, with those through doors and the house.
  Directions ghost_exits(Tile tile) const { return facts_[tile].ghost_exits; }

  /// The next cell that way; past an edge, the one at the other end of the tunnel.
  Tile neighbour(Tile tile, Direction way) const {
    const Tile next = tile.moved(way);
    return contains(next) ? next : Tile{wrap(next.x, width()), wrap(next.y, height())};
  }

  /// The cell that is nearest to a tile, which in a tunnel may lie outside the maze.
  Tile nearest_cell(Tile tile) const {
    return {std::clamp<int>(tile.x, 0, width() - 1), std::clamp<int>(tile.y, 0, height() - 1)};
  }

  /// Whether the player can walk there from the start.
  bool reachable(Tile tile) const { return facts_[tile].reachable; }
  /// Whether it is a wall, or a hollow in one where nobody can ever be.
  bool solid(Tile tile) const { return facts_[tile].solid; }

  /// The cells that hold food in play, in reading order.
  const std::vector<Tile>& food_tiles() const { return food_tiles_; }
  /// A cell's place in that list, or `no_food`.
  std::uint16_t food_number(Tile tile) const { return facts_[tile].food_number; }
  int food_count() const { return static_cast<int>(food_tiles_.size()); }
  const std::vector<Tile>& energizer_tiles() const { return energizer_tiles_; }
  int dot_count() const { return food_count() - static_cast<int>(energizer_tiles_.size()); }

  /// The same for mazes that play alike, within one release.
  std::uint64_t layout_hash() const { return layout_hash_; }

  /// Where fruit appears: the plan's spot, or else the reachable cell nearest the middle.
  Start fruit_spot() const { return fruit_spot_; }

 private:
  struct Facts {
    Directions exits;
    Directions ghost_exits;
    bool reachable = false;
    bool solid = true;
    std::uint16_t food_number = no_food;
  };

  void find_exits(Tile tile);
  void find_regions(bool keep_all_food);
  Start choose_fruit_spot() const;
  std::uint64_t hash_layout() const;

  MazePlan plan_;
  Grid<Facts> facts_;
  std::vector<Tile> food_tiles_;
  std::vector<Tile> energizer_tiles_;
  Start fruit_spot_;
  std::uint64_t layout_hash_ = 0;
};

using MazePtr = std::shared_ptr<const Maze>;

/// The maze itself if its walls are tiles, or else the same maze redrawn so.
MazePtr with_tile_walls(const MazePtr& maze);

}  // namespace wakka
