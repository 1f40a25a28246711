#include "agents/learning/planes.hpp"

#include <algorithm>

namespace wakka {
namespace {

enum Plane : std::uint8_t {
  exit_planes,  ///< Four of them.
  dot_plane = 4,
  energizer_plane,
  player_plane,
  behind_player_plane,
  danger_plane,
  edible_plane,
  behind_ghost_plane,
  fruit_plane,
  ghost_planes,  ///< One for each.
  across_plane = ghost_planes + max_ghosts,
  down_plane,
  fright_plane,
  mode_plane,
  // And these are for a seat.
  own_plane,
  seen_plane
};

static_assert(own_plane == PlaneLayout::count);

constexpr std::uint8_t mark = 255;

/// 128 for a figure on the centre of its cell, and one more for each spot beyond it.
std::uint8_t place_in_cell(int spot, int cell, int cells) {
  const int size = cells * spots_per_cell;
  int offset = spot - (cell * spots_per_cell + spots_per_cell / 2);
  if (2 * std::abs(offset) > size && spot >= 0 && spot < size) offset += offset < 0 ? size : -size;  // A tunnel.
  return static_cast<std::uint8_t>(128 + std::clamp(offset, -127, 127));
}

Grid<char> cells_in_sight(const Maze& maze, Tile from, bool as_a_ghost, int sight) {
  Grid<char> seen(maze.width(), maze.height());
  seen[from] = 1;
  for (const Direction way : all_directions) {
    Tile cell = from;
    for (int far = 0; far < sight && (as_a_ghost ? maze.ghost_exits(cell) : maze.exits(cell)).has(way); ++far) {
      cell = maze.neighbour(cell, way);
      seen[cell] = 1;
    }
  }
  return seen;
}

}  // namespace

inline std::optional<std::size_t> PlaneWriter::place_of(std::size_t plane, Tile tile) const {
  const Tile at = tile + shift_;
  if (at.x < 0 || at.y < 0 || at.x >= layout_.grid.width || at.y >= layout_.grid.height) return std::nullopt;
  return plane * layout_.area() + static_cast<std::size_t>(at.y * layout_.grid.width + at.x);
}

inline Tile PlaneWriter::cell_of(const Figure& figure) const {
  const Tile cell = board_->maze->nearest_cell(figure.tile);
  return {cell.x, std::max<int>(cell.y, -shift_.y)};
}

void PlaneWriter::use_maze_of(const Game& game) {
  if (board_ && board_->maze == game.maze()) return;
  const Maze& maze = *game.maze();
  shift_ = game.first_tile() - layout_.first_tile;
  MazePlanes board{game.maze(), std::vector<std::uint8_t>(dot_plane * layout_.area())};
  maze.for_each_tile([&](Tile tile) {
    for (const Direction way : all_directions) {
      const std::optional<std::size_t> place = place_of(exit_planes + index_of(way), tile);
      if (place && maze.exits(tile).has(way)) board.planes[*place] = mark;
    }
  });
  const std::size_t off_the_grid = 2 * layout_.area();
  food_planes_.assign(off_the_grid + 1, 0);
  for (const Tile tile : maze.food_tiles()) {
    const std::size_t place = place_of(maze[tile].food == Food::dot ? 0U : 1U, tile).value_or(off_the_grid);
    food_planes_[place] = mark;
    board.food_places.push_back(static_cast<std::uint32_t>(place));
  }
  food_.refill(maze);
  board_ = std::make_shared<const MazePlanes>(std::move(board));
}

template <class Sees>
[[gnu::flatten]] void PlaneWriter::write(const Game& game, std::uint8_t* __restrict planes, Sees sees) const {
  const Maze& maze = *board_->maze;
  std::uint8_t* const after_figures = planes + fright_plane * layout_.area();
  std::uint8_t* const after_exits = std::copy(board_->planes.begin(), board_->planes.end(), planes);
  std::fill(std::copy(food_planes_.begin(), food_planes_.end() - 1, after_exits), after_figures, 0);

  const auto put = [&](std::size_t plane, Tile tile, std::uint8_t value) {
    if (const std::optional<std::size_t> place = place_of(plane, tile)) planes[*place] = value;
  };
  const Cast cast = game.cast();
  // The player is last, so his place is the one that shows in a cell that he shares.
  for (std::size_t left = cast.all().size(); left > 0; --left) {
    const Figure& figure = cast.all()[left - 1];
    const Tile cell = cell_of(figure);
    if (!sees(cell)) continue;
    const bool is_ghost = figure.role == Role::ghost;
    if (is_ghost) put(ghost_planes + figure.number, cell, mark);
    put(across_plane, cell, place_in_cell(figure.spot.x, cell.x, maze.width()));
    put(down_plane, cell, place_in_cell(figure.spot.y, cell.y, maze.height()));
    if (figure.look == Look::eyes) continue;
    const std::array by_role{player_plane, figure.edible ? edible_plane : danger_plane, fruit_plane};
    put(by_role[static_cast<std::size_t>(figure.role)], cell, mark);
    if (figure.role != Role::fruit)
      put(is_ghost ? behind_ghost_plane : behind_player_plane, cell.moved(opposite(figure.heading)), mark);
  }
  const std::array<int, 4> percents = game.visit([](const auto& match) { return match.rules->gauges(match.state); });
  for (const std::size_t gauge : {0U, 1U}) {
    std::fill_n(after_figures + gauge * layout_.area(), layout_.area(),
                static_cast<std::uint8_t>(std::min(percents[gauge], 100) * 255 / 100));
  }
}

void PlaneWriter::catch_up_with(const Game& game) {
  use_maze_of(game);
  food_.for_each_difference(game.food(),
                            [this](std::size_t number) { food_planes_[board_->food_places[number]] ^= mark; });
  food_ = game.food();
}

void PlaneWriter::write(const Game& game, std::uint8_t* planes) {
  catch_up_with(game);
  write(game, planes, [](Tile) { return true; });
}

void PlaneWriter::write_for_seat(const Game& game, std::size_t seat, std::optional<int> sight, std::uint8_t* planes) {
  catch_up_with(game);
  const Maze& maze = *game.maze();
  const Cast cast = game.cast();
  const Tile own = cell_of(cast.all()[seat]);
  const Grid<char> seen =
      sight ? cells_in_sight(maze, own, seat != player_seat, *sight) : Grid<char>(maze.width(), maze.height(), 1);
  write(game, planes, [&](Tile cell) { return seen[cell] != 0; });
  std::fill_n(planes + layout_.bytes(), extra_planes_for_a_seat * layout_.area(), 0);
  maze.for_each_tile([&](Tile tile) {
    if (!place_of(0, tile)) return;
    if (tile == own) planes[*place_of(own_plane, tile)] = mark;
    if (seen[tile] != 0) {
      planes[*place_of(seen_plane, tile)] = mark;
    } else {
      planes[*place_of(dot_plane, tile)] = planes[*place_of(energizer_plane, tile)] = 0;
    }
  });
}

}  // namespace wakka
