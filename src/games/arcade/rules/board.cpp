#include "games/arcade/rules/board.hpp"

#include "core/assets.hpp"
#include "core/user_text.hpp"
#include "maze/files/built_in.hpp"

namespace wakka::arcade {
namespace {

constexpr int tunnel_tiles = 2;  // Off screen, at each end.

Pixel pixel_of(const Maze& maze, Start start) {
  const bool between = start.between && maze.exits(start.tile).has(Direction::right);
  return centre_pixel(start.tile + maze_origin) + Pixel{between ? 4 : 0, 0};
}

/// What the machine finds when it looks up a tile. It computes an address and never checks it, so rows beyond the
/// screen read other columns, and columns beyond it read the score display.
Cell unchecked_look_up(const Maze& map, Tile origin, Tile tile) {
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

Board::Board(const MazePtr& source, const Switches& chosen)
    : switches(chosen), maze(with_tile_walls(source)), routes(*maze, chosen.house.ghosts) {
  if (maze->plan().same_layout(built_in_maze("classic")->plan())) quirks = machine_quirks;
  if (routes.count() < ghost_count) quirks.stray_eyes = false;  // By it a ghost that is absent could be met.
  const int width = maze->width();
  const int below = maze_origin.y + maze->height();
  dots_to_clear = maze->food_count();
  usual_start_ = pixel_of(*maze, maze->player_start());
  fruit_spot = pixel_of(*maze, maze->fruit_spot());
  corners = {{{width - 3, -1}, {2, -1}, {width - 1, below}, {0, below}}};
  first_pixel = {-8 * tunnel_tiles, quirks.byte_arithmetic ? 16 : 8 * (maze_origin.y - tunnel_tiles)};
  last_pixel = {8 * (width + tunnel_tiles) - 1, quirks.byte_arithmetic ? 16 + 255 : 8 * (below + tunnel_tiles) - 1};
  scale_dot_counts();
  lay_out_squares();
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
  plan.player = Start{tile_of(classic.usual_start_) - board.origin};
  board.maze = std::make_shared<Maze>(plan, true);
  board.lay_out_squares();
  for (const Tile tile : board.maze->food_tiles()) {
    if (character_at(tile) == '*' || character_at(tile) == '?')
      board.returning_food.push_back(board.maze->food_number(tile));
    if (character_at(tile) == '?') board.invisible_food.push_back(board.maze->food_number(tile));
  }
  return board;
}

Pixel Board::player_start(const State& state) const {
  return is_split_screen() ? usual_start_ : pixel_of(*maze, wakka::player_start(*maze, state.start_seed, state.level));
}

void Board::scale_dot_counts() {
  const auto scaled = [this](int dots) { return static_cast<std::uint16_t>(dots * dots_to_clear / classic_dot_count); };
  for (std::size_t row = 0; row < levels_.size(); ++row) {
    levels_[row] = level_parameters(static_cast<int>(row) + 1, switches);
    for (std::uint16_t& dots : levels_[row].dot_limits) dots = scaled(dots);
    for (std::uint16_t& dots : levels_[row].elroy_dots) dots = scaled(dots);
  }
  fruit_dots = {std::max<int>(scaled(classic_fruit_dots[0]), 1), std::max<int>(scaled(classic_fruit_dots[1]), 2)};
}

void Board::lay_out_squares() {
  constexpr int margin = tunnel_tiles + 1;  // A ghost looks one tile past the tunnel before it wraps.
  first_row_ = quirks.byte_arithmetic ? -30 : tile_of(first_pixel).y;
  last_row_ = quirks.byte_arithmetic ? -30 + 255 : tile_of(last_pixel).y;
  columns_ = maze->width() + 2 * margin;
  first_square_ = margin - first_row_ * columns_;
  squares_.clear();
  for (int row = first_row_; row <= last_row_; ++row) {
    for (int column = -margin; column < columns_ - margin; ++column) squares_.push_back(square_at({column, row}));
  }
}

Square Board::square_at(Tile tile) const {
  const Tile cell = tile - origin;
  Square square;
  if (maze->contains(cell)) {
    const Cell& drawn = (*maze)[cell];
    square = {maze->exits(cell), drawn.slow, drawn.no_up, false, drawn.food, maze->food_number(cell)};
  } else {
    square.exits = tile.x < 0 || tile.x >= maze->width() ? horizontal_directions : vertical_directions;
  }
  square.tunnel_mouth = quirks.tunnel_mouths && (tile.x <= 0 || tile.x >= maze->width() - 1);
  if (!quirks.unchecked_tiles) return square;

  square.no_up = unchecked_look_up(*maze, origin, tile).no_up;
  square.exits = {};
  for (const Direction way : all_directions) {
    if (unchecked_look_up(*maze, origin, tile.moved(way)).ground == Ground::floor) square.exits.add(way);
  }
  return square;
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
