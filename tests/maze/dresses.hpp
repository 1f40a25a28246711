#pragma once

// One maze as the text that different programs and people would make of it.

#include <array>

#include "core/text.hpp"
#include "maze/plan.hpp"

namespace wakka {

/// The text around and between the signs of a grid.
struct Dress {
  std::string_view before, row_start, between, row_end, after;
};

inline constexpr std::array<Dress, 18> dresses{{
    {"", "", "", "\n", ""},
    {"Level one\n\n", "", "", "\r\n", "\r\nby me\r\n"},
    {"", "", ",", "\n", ""},
    {"", "", ";", "\r\n", ""},
    {"", "", "\t", "\n", ""},
    {"", "", " ", "\n", ""},
    {"// the board\nconst layout = [\n", "  ", ",", ",\n", "]\nconst width = 28\n"},
    {"/* 1, 2, 3 */ int map[ROWS][COLS] = {\n", "\t{", ", ", "}, // a row\n",
     "};\nint main() { return f(1, 0, 1); }\n"},
    {"level = [", "[", ", ", "], ", "]"},
    {"# Level 1\nMAZE = [\n", "    '", "", "',\n", "]\n"},
    {"var map = [\n", "  [\"", "\", \"", "\"],\n", "];\n"},
    {"maze = \"\"\"\n", "    ", "", "\n", "\"\"\"\n"},
    {"static const char *plan =\n", "  \"", "", "\"\n", "  ;\nint lives = 3;\n"},
    {"void fill() {\n", "  rows.add(\"", "", "\");\n", "  start();\n}\n"},
    {"this.plan = [\n", "  ['", "", "'],\n", "];\n"},
    {"10 REM MAZE\n", "20 DATA ", ",", "\n", "90 END\n"},
    {"int[][] map = {\n", "  new int[]{", ",", "},\n", "};\n"},
    {"MAZE = (\n", "  (", ", ", "),\n", ")\n"},
}};

/// `signs` are those of wall, dot, energizer and floor.
inline std::vector<std::string> rows_of(const MazePlan& plan, std::string_view signs) {
  std::vector<std::string> rows(static_cast<std::size_t>(plan.height()));
  plan.cells.for_each_tile([&](Tile tile) {
    const Cell& cell = plan.cells[tile];
    const std::size_t kind = cell.food == Food::dot ? 1 : cell.food == Food::energizer ? 2 : 3;
    rows[static_cast<std::size_t>(tile.y)] += signs[cell.ground == Ground::floor ? kind : 0];
  });
  return rows;
}

inline std::string dressed(std::string_view row, const Dress& dress) {
  return concat(dress.row_start, join(row, dress.between), dress.row_end);
}

inline std::string dressed(const MazePlan& plan, const Dress& dress, std::string_view signs) {
  std::string text(dress.before);
  for (const std::string& row : rows_of(plan, signs)) text += dressed(row, dress);
  return text.append(dress.after);
}

inline std::string drawing_of(const MazePlan& plan) { return dressed(plan, dresses[0], "#.o_"); }

}  // namespace wakka
