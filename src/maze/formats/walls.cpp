#include <algorithm>
#include <bitset>
#include <span>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/formats/formats.hpp"
#include "maze/formats/text_rows.hpp"

namespace wakka {
namespace {

/// The bit of each direction, in the order right, down, left, up.
using BitLegend = std::array<int, 4>;
constexpr BitLegend our_legend{8, 4, 2, 1};
/// The one that the original's description states, though its own examples follow ours.
constexpr BitLegend stated_legend{8, 2, 4, 1};
constexpr int walled_in = 15;

bool blocks(int number, Direction way, const BitLegend& legend) { return (number & legend[index_of(way)]) != 0; }

/// Each cell, and the way to its neighbour, that differ about the wall between them.
std::vector<std::pair<Tile, Direction>> disagreements(const Grid<int>& numbers, const BitLegend& legend) {
  std::vector<std::pair<Tile, Direction>> found;
  numbers.for_each_tile([&](Tile tile) {
    for (const Direction way : {Direction::right, Direction::down}) {
      const Tile next = tile.moved(way);
      if (numbers.contains(next) && blocks(numbers[tile], way, legend) != blocks(numbers[next], opposite(way), legend))
        found.emplace_back(tile, way);
    }
  });
  return found;
}

const BitLegend& choose_legend(MazeFile& file, const Grid<int>& numbers) {
  const auto under_ours = disagreements(numbers, our_legend);
  const auto under_stated = disagreements(numbers, stated_legend);
  const bool ours = under_ours.size() <= under_stated.size();
  if (const auto& faults = ours ? under_ours : under_stated; !faults.empty()) {
    const auto [tile, way] = faults.front();
    const Tile next = tile.moved(way);
    file.error(file.places[tile], tr("cells {0},{1} ({2}) and {3},{4} ({5}) disagree about the wall between them, and "
                                     "neither bit legend fits the file",
                                     tile.x, tile.y, numbers[tile], next.x, next.y, numbers[next]));
  }
  return ours ? our_legend : stated_legend;
}

void add_food_and_starts(MazeFile& file) {
  MazePlan& plan = file.plan;
  // Empties the dotted cell nearest to `wanted`, keeping ghosts clear of the player.
  const auto take_near = [&](Tile wanted, int room_for_player) {
    const std::vector<Tile> free = plan.cells.where([&](Tile tile) {
      return plan.cells[tile].food == Food::dot &&
             !(plan.player && squared_distance(tile, plan.player->tile) < room_for_player);
    });
    std::optional<Tile> best;
    if (!free.empty()) best = std::ranges::min(free, {}, [&](Tile tile) { return squared_distance(tile, wanted); });
    if (best) plan.cells[*best].food = Food::none;
    return best;
  };
  const int cells = plan.count(Food::dot);
  const int right = plan.width() - 1;
  const int bottom = plan.height() - 1;
  if (const auto tile = take_near({right / 2, bottom * 4 / 5}, 0)) file.add_player({*tile}, file.places[*tile]);
  const Tile den{right / 2, bottom * 3 / 10};
  const std::array dens{den.moved(Direction::up), den.moved(Direction::left), den.moved(Direction::right), den};
  for (const Tile wanted : std::span(dens).first(static_cast<std::size_t>(std::min(cells / 6, 4)))) {
    if (const auto tile = take_near(wanted, 4)) file.add_ghost({*tile}, file.places[*tile]);
  }
  for (const Tile corner : {Tile{0, 0}, Tile{right, 0}, Tile{0, bottom}, Tile{right, bottom}}) {
    if (const auto tile = cells >= 20 ? take_near(corner, 0) : std::nullopt) plan.cells[*tile].food = Food::energizer;
  }
}

}  // namespace

int wall_number(const Maze& maze, Tile tile) {
  int number = 0;
  for (const Direction way : all_directions) number += maze.ghost_exits(tile).has(way) ? 0 : our_legend[index_of(way)];
  return number;
}

MazeFile read_walls_maze(std::string_view bytes) {
  MazeFile file{.text = decode_text(bytes), .lenient = true};
  const std::vector<NumberRow> rows = read_number_rows(file, walled_in);
  const std::size_t width = check_widths(file, rows);
  if (file.has_errors() ||
      !file.make_grid(static_cast<int>(width), std::ssize(rows), rows.empty() ? Location{} : rows[0][0].where))
    return file;

  Grid<int> numbers(file.plan.width(), file.plan.height());
  numbers.for_each_tile([&](Tile tile) {
    const PlacedNumber& number = rows[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
    numbers[tile] = number.value;
    file.places[tile] = number.where;
  });
  const BitLegend& legend = choose_legend(file, numbers);
  file.plan.thin_walls = true;
  numbers.for_each_tile([&](Tile tile) {
    Cell& cell = file.plan.cells[tile];
    if (numbers[tile] != walled_in) cell = {.ground = Ground::floor, .food = Food::dot};
    for (const Direction way : all_directions) {
      if (blocks(numbers[tile], way, legend)) cell.fences.add(way);
    }
  });
  add_food_and_starts(file);
  return file;
}

bool looks_like_wall_numbers(const SignGrid& grid) {
  int edge = 0;
  int blocked = 0;
  std::bitset<walled_in + 1> seen;
  grid.cells.for_each_tile([&](Tile tile) {
    const int number = parse_number(grid.signs[grid.cells[tile]].text).value_or(0);
    for (const Direction way : {Direction::up, Direction::right}) {
      if (grid.cells.contains(tile.moved(way))) continue;
      ++edge;
      if (number < 0 || number > walled_in || !blocks(number, way, our_legend)) continue;
      ++blocked;
      seen.set(static_cast<std::size_t>(number));
    }
  });
  return 4 * blocked >= 3 * edge && seen.count() >= 3;
}

std::string write_walls_maze(const MazePlan& plan) {
  const Maze maze(plan);
  std::string text;
  maze.for_each_tile([&](Tile tile) {
    const int number = maze.solid(tile) ? walled_in : wall_number(maze, tile);
    text += concat(number < 10 ? " " : "", number, tile.x == maze.width() - 1 ? '\n' : ' ');
  });
  return text;
}

}  // namespace wakka
