#include "games/arcade/board.hpp"

#include "core/assets.hpp"
#include "core/encoding.hpp"
#include "maze/built_in.hpp"

namespace wakka::arcade {
namespace {

constexpr int tunnel_tiles = 2;  // Off screen, at each end.

Pixel pixel_of(const Maze& maze, Start start) {
  const bool between = start.between && maze.exits(start.tile).has(Direction::right);
  return centre_pixel(start.tile + maze_origin) + Pixel{between ? 4 : 0, 0};
}

/// What the machine finds when it looks up a tile. It computes an address and never checks it, so rows beyond the
/// screen read other columns, and columns beyond it read the score display.
Cell machine_look_up(const Maze& map, Tile origin, Tile tile) {
  const int rows_down = wrap(tile.y - 2, 256);
  const int column = (tile.x >= 28 ? tile.x - 32 : tile.x) - rows_down / 32;
  const int row = 2 + rows_down % 32;
  if (column >= 0) return row < origin.y ? Cell{} : map[Tile{column, row} - origin];
  const bool wall =
      ((column == -8 || column == -9) && (row == 4 || row == 5)) || (column == -10 && row >= 16 && row <= 23);
  return {.ground = wall ? Ground::wall : Ground::floor};
}

/// Besides the usual characters, `*` and `?` are returning dots, seen and unseen, `N` is a no-up tile with a dot, and
/// `T` is a wall that slows a ghost straying through it.
Cell split_screen_cell(char character) {
  const auto among = [character](std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
  };
  const Food dot = among(".N*?") ? Food::dot : Food::none;
  return {.ground = among("#T") ? Ground::wall : Ground::floor,
          .food = character == 'o' ? Food::energizer : dot,
          .slow = among("tT"),
          .no_up = among("nN")};
}

}  // namespace

Board::Board(const MazePtr& source) : maze(with_tile_walls(source)), routes(*maze) {
  const int width = maze->width();
  const int below = maze_origin.y + maze->height();
  machine = maze->plan().same_layout(built_in_maze("classic")->plan());
  dots_to_clear = maze->food_count();
  const auto scaled = [this](int dots) { return dots * dots_to_clear / classic_dot_count; };
  for (Level& each : levels_) {
    for (std::uint16_t& dots : each.dot_limits) dots = static_cast<std::uint16_t>(scaled(dots));
    for (std::uint16_t& dots : each.elroy_dots) dots = static_cast<std::uint16_t>(scaled(dots));
  }
  fruit_dots = {std::max(scaled(70), 1), std::max(scaled(170), 2), 0x10000};
  player_start = pixel_of(*maze, maze->player_start());
  fruit_spot = pixel_of(*maze, maze->fruit_spot());
  corners = {{{width - 3, -1}, {2, -1}, {width - 1, below}, {0, below}}};
  first_pixel_ = {-8 * tunnel_tiles, machine ? 16 : 8 * (maze_origin.y - tunnel_tiles)};
  first_on_screen_ = {0, first_pixel_.y};
  last_pixel_ = {8 * (width + tunnel_tiles) - 1, machine ? 271 : 8 * (below + tunnel_tiles) - 1};
  if (machine) {
    lay_out_machine(*maze);
  } else {
    lay_out_any_maze();
  }
  find_classic_house();
}

Board Board::split_screen(const Board& classic) {
  const std::vector<Line> rows = lines_of(asset("arcade/level-256.txt"));
  const auto character_at = [&](Tile tile) {
    return rows[static_cast<std::size_t>(tile.y)].text[static_cast<std::size_t>(tile.x)];
  };
  MazePlan plan{.name = "Level 256", .cells = {classic.maze->width(), static_cast<int>(rows.size())}};
  plan.cells.for_each_tile([&](Tile tile) { plan.cells[tile] = split_screen_cell(character_at(tile)); });

  Board board = classic;
  board.origin = {0, 2};
  plan.player = Start{tile_of(classic.player_start) - board.origin};
  board.maze = std::make_shared<Maze>(plan, true);
  board.lay_out_machine(*board.maze);
  for (const Tile tile : board.maze->food_tiles()) {
    if (character_at(tile) == '*' || character_at(tile) == '?')
      board.returning_food.push_back(board.maze->food_number(tile));
    if (character_at(tile) == '?') board.invisible_food.push_back(board.maze->food_number(tile));
  }
  return board;
}

void Board::make_squares(int first_row, int rows) {
  constexpr int margin = tunnel_tiles + 1;  // A ghost looks one tile past the tunnel before it wraps.
  first_row_ = first_row;
  rows_ = rows;
  stride_ = maze->width() + 2 * margin;
  first_square_ = margin - first_row * stride_;
  squares_.assign(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(rows), {});
}

void Board::lay_out_machine(const Maze& map) {
  make_squares(-30, 256);
  for (int row = first_row_; row < first_row_ + rows_; ++row) {
    for (int column = -3; column <= 30; ++column) {
      const Tile tile{column, row};
      Square& here = square(tile);
      here.tunnel_mouth = column <= 0 || column >= 27;
      here.skips_decision = machine_look_up(map, origin, tile).no_up;
      for (const Direction way : all_directions) {
        if (machine_look_up(map, origin, tile.moved(way)).ground == Ground::floor) here.exits.add(way);
      }
    }
  }
  copy_food_and_zones();
}

void Board::lay_out_any_maze() {
  make_squares(maze_origin.y - tunnel_tiles, maze->height() + 2 * tunnel_tiles);
  for (int row = first_row_; row < first_row_ + rows_; ++row) {
    for (int column = -3; column < maze->width() + 3; ++column) {
      const Tile cell = Tile{column, row} - origin;
      Square& here = square({column, row});
      if (maze->contains(cell)) {
        here.exits = maze->exits(cell);
        here.no_up = (*maze)[cell].no_up;
      } else {
        here.exits = column < 0 || column >= maze->width() ? horizontal_directions : vertical_directions;
      }
    }
  }
  copy_food_and_zones();
}

void Board::copy_food_and_zones() {
  maze->for_each_tile([&](Tile cell) {
    Square& here = square(cell + origin);
    here.slow = (*maze)[cell].slow;
    here.energizer = (*maze)[cell].food == Food::energizer;
    here.food = maze->food_number(cell);
  });
  measure_straights();
}

void Board::measure_straights() {
  constexpr int longest = 12;
  maze->for_each_tile([&](Tile cell) {
    Square& first = square(cell + origin);
    for (const Direction way : all_directions) {
      const auto leads_straight_on = [&](int steps) {
        const Tile there = cell.moved(way, steps);
        if (!maze->contains(there)) return false;
        const Square& next = square(there + origin);
        return next.exits.without(opposite(way)) == Directions(way) && next.slow == first.slow;
      };
      int length = 0;
      while (length <= longest && leads_straight_on(length)) ++length;
      first.straights[index_of(way)] = static_cast<std::uint8_t>(std::max(length - 1, 0));
    }
  });
}

void Board::find_classic_house() {
  const std::vector<Start>& starts = maze->plan().ghosts;
  if (starts.size() < ghost_count) return;
  const Tile step = starts[blinky].tile;
  const auto seated = [&](std::size_t ghost, int across) {
    return starts[ghost] == Start{step + Tile{across, 3}, true};
  };
  const auto all_are = [&](Tile from, Tile to, Ground ground) {
    bool all = maze->contains(step + from) && maze->contains(step + to);
    for (int y = from.y; all && y <= to.y; ++y) {
      for (int x = from.x; x <= to.x; ++x) all = all && (*maze)[step + Tile{x, y}].ground == ground;
    }
    return all;
  };
  if (!starts[blinky].between || !seated(pinky, 0) || !seated(inky, -2) || !seated(clyde, 2)) return;
  if (!all_are({-1, 0}, {2, 0}, Ground::floor) || !all_are({0, 1}, {1, 1}, Ground::door) ||
      !all_are({-2, 2}, {3, 4}, Ground::house))
    return;
  doorstep = pixel_of(*maze, starts[blinky]);
  way_to_doorstep = Distances(*maze, std::array{step, step.moved(Direction::right)}, Walker::player);
}

}  // namespace wakka::arcade
