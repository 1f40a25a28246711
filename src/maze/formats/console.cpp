#include <algorithm>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/formats/formats.hpp"
#include "maze/formats/text_rows.hpp"

namespace wakka {
namespace {

/// The numbers 0 to 4.
constexpr std::array<Cell, 5> console_cells{{{.ground = Ground::floor},
                                             {.ground = Ground::wall},
                                             {.ground = Ground::floor, .food = Food::dot},
                                             {.ground = Ground::floor, .food = Food::energizer},
                                             {.ground = Ground::door}}};
constexpr int first_ghost_number = 5;
constexpr int player_number = 9;
constexpr int console_cell_count = console_columns * console_rows;

}  // namespace

MazeFile read_console_maze(std::string_view bytes) {
  MazeFile file{.text = decode_text(bytes), .lenient = true};
  std::vector<NumberRow> rows = read_number_rows(file, 999);
  NumberRow numbers;
  for (const NumberRow& row : rows) numbers.insert(numbers.end(), row.begin(), row.end());
  if (numbers.size() != console_cell_count + 1) {
    // Line ends mean nothing in this format, but where there is one to a row they show which is wrong.
    rows.resize(rows.size() > console_rows ? rows.size() - 1 : 0);
    check_widths(file, rows);
    if (file.has_errors()) return file;
    file.error(
        numbers.empty() ? Location{} : numbers.back().where,
        tr_n("the file has {0} number; a .dat maze has 813: 29 rows of 28 cells, and the level",
             "the file has {0} numbers; a .dat maze has 813: 29 rows of 28 cells, and the level", std::ssize(numbers)));
    return file;
  }
  file.make_grid(console_columns, console_rows, {});
  const auto number_at = [&](Tile tile) {
    return numbers[static_cast<std::size_t>(tile.y) * console_columns + static_cast<std::size_t>(tile.x)];
  };
  file.plan.cells.for_each_tile([&](Tile tile) {
    const auto [value, where] = number_at(tile);
    file.places[tile] = where;
    file.plan.cells[tile] = console_cells[static_cast<std::size_t>(value < first_ghost_number ? value : 0)];
    if (value == player_number) file.add_player({tile}, where);
    if (value > player_number) file.error(where, tr("unknown cell {0}; cells are 0 to 9", value));
  });
  for (int ghost = first_ghost_number; ghost < player_number; ++ghost) {
    file.plan.cells.for_each_tile([&](Tile tile) {
      if (number_at(tile).value == ghost) file.add_ghost({tile}, file.places[tile]);
    });
  }
  return file;
}

std::string write_console_maze(const MazePlan& plan) {
  Grid<int> numbers(plan.width(), plan.height());
  numbers.for_each_tile([&](Tile tile) {
    const Cell& cell = plan.cells[tile];
    const Cell plain{.ground = cell.ground == Ground::house ? Ground::floor : cell.ground, .food = cell.food};
    numbers[tile] = static_cast<int>(std::ranges::find(console_cells, plain) - console_cells.begin());
  });
  for (std::size_t ghost = 0; ghost < std::min<std::size_t>(plan.ghosts.size(), 4); ++ghost)
    numbers[plan.ghosts[ghost].tile] = first_ghost_number + static_cast<int>(ghost);
  if (plan.player) numbers[plan.player->tile] = player_number;
  std::string text;
  numbers.for_each_tile([&](Tile tile) { text += concat(numbers[tile], tile.x == plan.width() - 1 ? '\n' : ' '); });
  return text + "1\n";
}

}  // namespace wakka
