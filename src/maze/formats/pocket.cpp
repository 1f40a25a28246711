#include <algorithm>

#include "core/message.hpp"
#include "maze/formats/formats.hpp"

namespace wakka {
namespace {

constexpr int colour_bytes = 9;
constexpr int padding = 3;
constexpr int row_bytes = pocket_columns + 2 * padding;

/// Tiles 0 to 7.
constexpr std::array<Cell, 8> plain_tiles{{{.ground = Ground::floor},
                                           {.ground = Ground::floor, .food = Food::dot},
                                           {.ground = Ground::floor, .food = Food::energizer},
                                           {.ground = Ground::floor, .slow = true},
                                           {.ground = Ground::floor, .food = Food::dot, .slow = true},
                                           {.ground = Ground::floor, .no_up = true},
                                           {.ground = Ground::floor, .food = Food::dot, .no_up = true},
                                           {.ground = Ground::house}}};
// Starts come in pairs: on the tile, and half a tile to its right.
constexpr int player_tile = 8;
constexpr int fruit_tile = 10;
constexpr int first_ghost_tile = 12;
constexpr int door_tile = 21;
constexpr int first_wall_tile = 22;  // Plus 1, 2, 4 and 8 for a wall to the right, below, to the left and above.

constexpr std::size_t offset_of(Tile tile) {
  return static_cast<std::size_t>(colour_bytes + tile.y * row_bytes + padding + tile.x);
}

int tile_at(std::string_view bytes, Tile tile) { return static_cast<unsigned char>(bytes[offset_of(tile)]); }

bool check_length(MazeFile& file, std::int64_t length) {
  const std::int64_t rows = (length - colour_bytes) / row_bytes;
  const std::int64_t spare = (length - colour_bytes) % row_bytes;
  if (length < colour_bytes + row_bytes) {
    file.error({}, tr_n("the file is too short: {0} byte, but the colours and one row take {1}",
                        "the file is too short: {0} bytes, but the colours and one row take {1}", length,
                        colour_bytes + row_bytes));
  } else if (spare != 0) {
    file.error(
        {static_cast<int>(rows) + 1, 1},
        tr_n(
            "the file is {0} byte too short or {1} too long: after {2} bytes of colour it must hold whole rows of {3}",
            "the file is {0} bytes too short or {1} too long: after {2} bytes of colour it must hold whole rows of {3}",
            row_bytes - spare, spare, colour_bytes, row_bytes));
  }
  return !file.has_errors();
}

void read_starts(MazeFile& file, std::string_view bytes) {
  MazePlan& plan = file.plan;
  for (int kind = player_tile; kind < last_open_pocket_tile; kind += 2) {
    plan.cells.for_each_tile([&](Tile tile) {
      const int value = tile_at(bytes, tile);
      if (value / 2 * 2 != kind) return;
      const Start start{tile, value % 2 == 1};
      if (kind == player_tile) file.add_player(start, file.places[tile]);
      if (kind == fruit_tile) file.add_fruit(start, file.places[tile]);
      if (kind >= first_ghost_tile) file.add_ghost(start, file.places[tile]);
      // A start takes after the cells around it.
      const auto beside = [&](Direction way) {
        return plan.cells.contains(tile.moved(way)) ? plan.cells[tile.moved(way)] : Cell{};
      };
      plan.cells[tile].no_up = beside(Direction::left).no_up && beside(Direction::right).no_up;
      if (kind >= first_ghost_tile &&
          std::ranges::any_of(all_directions, [&](Direction way) { return beside(way).ground == Ground::house; })) {
        plan.cells[tile] = {.ground = Ground::house};
      }
    });
  }
}

void check_padding(MazeFile& file, std::string_view bytes) {
  file.plan.cells.for_each_tile([&](Tile tile) {
    if ((tile.x != 0 && tile.x != pocket_columns - 1) || tile_at(bytes, tile) > last_open_pocket_tile) return;
    for (int step = 1; step <= padding; ++step) {
      if (tile_at(bytes, tile.moved(tile.x == 0 ? Direction::left : Direction::right, step)) <= last_open_pocket_tile)
        continue;
      file.error(file.places[tile],
                 tr("this tunnel runs into a wall in the row's padding; the three bytes beside it must be open"));
      return;
    }
  });
}

}  // namespace

int pocket_tile_number(const MazePlan& plan, Tile tile) {
  Cell cell = plan.cells[tile];
  if (cell.ground == Ground::door) return door_tile;
  if (cell.ground == Ground::wall) {
    Directions joined;
    for (const Direction way : all_directions) {
      if (plan.cells.contains(tile.moved(way)) && plan.cells[tile.moved(way)].ground == Ground::wall) joined.add(way);
    }
    return first_wall_tile + static_cast<int>(joined.bits());
  }
  if (cell.food == Food::energizer) cell.slow = cell.no_up = false;
  return static_cast<int>(std::ranges::find(plain_tiles, cell) - plain_tiles.begin()) %
         static_cast<int>(plain_tiles.size());
}

MazeFile read_pocket_maze(std::string_view bytes) {
  MazeFile file;
  if (!check_length(file, std::ssize(bytes)) ||
      !file.make_grid(pocket_columns, (std::ssize(bytes) - colour_bytes) / row_bytes, {}))
    return file;
  const auto colour_at = [&](std::size_t at) {
    return Colour{static_cast<std::uint8_t>(bytes[at]), static_cast<std::uint8_t>(bytes[at + 1]),
                  static_cast<std::uint8_t>(bytes[at + 2])};
  };
  file.plan.colours = {colour_at(0), colour_at(3), colour_at(6)};
  file.plan.cells.for_each_tile([&](Tile tile) {
    const int value = tile_at(bytes, tile);
    file.places[tile] = {tile.y + 1, tile.x + 1};
    if (value <= last_open_pocket_tile)
      file.plan.cells[tile] = plain_tiles[static_cast<std::size_t>(value < player_tile ? value : 0)];
    if (value == door_tile) file.plan.cells[tile].ground = Ground::door;
  });
  read_starts(file, bytes);
  check_padding(file, bytes);
  return file;
}

bool looks_like_pocket_tiles(std::string_view bytes) {
  const std::string_view tiles = bytes.substr(std::min<std::size_t>(bytes.size(), colour_bytes));
  const auto count_from = [tiles](int least) {
    return std::ranges::count_if(tiles, [least](unsigned char tile) { return tile >= least; });
  };
  const auto beyond_the_walls = count_from(first_wall_tile + 16);
  return std::ssize(tiles) <= std::ptrdiff_t{row_bytes} * 2 * max_maze_side &&
         count_from(first_wall_tile) > beyond_the_walls && 20 * beyond_the_walls <= std::ssize(tiles);
}

std::string write_pocket_maze(const MazePlan& plan) {
  std::string bytes;
  for (const Colour colour : {plan.colours.dot.value_or(rgb(0xffffff)), plan.colours.outline.value_or(rgb(0x3d6bff)),
                              plan.colours.wall.value_or(rgb(0x080e38))}) {
    bytes += {static_cast<char>(colour.red), static_cast<char>(colour.green), static_cast<char>(colour.blue)};
  }
  bytes.resize(offset_of({-padding, plan.height()}), 0);
  const auto put = [&](Tile tile, int value) { bytes[offset_of(tile)] = static_cast<char>(value); };
  const auto put_start = [&](Start start, int kind) { put(start.tile, kind + (start.between ? 1 : 0)); };
  plan.cells.for_each_tile([&](Tile tile) { put(tile, pocket_tile_number(plan, tile)); });
  if (plan.fruit && plan.cells[plan.fruit->tile].food == Food::none) put_start(*plan.fruit, fruit_tile);
  for (std::size_t ghost = 0; ghost < plan.ghosts.size(); ++ghost)
    put_start(plan.ghosts[ghost], first_ghost_tile + 2 * std::min(static_cast<int>(ghost), 3));
  if (plan.player) put_start(*plan.player, player_tile);
  return bytes;
}

}  // namespace wakka
