#include "maze/formats/berkeley.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

struct LayoutRow {
  Location start;
  std::u32string characters;
};

std::vector<LayoutRow> layout_rows(MazeFile& file) {
  std::vector<LayoutRow> rows;
  std::vector<Line> lines = lines_of(file.text);
  // pacai's boards have a header of JSON, which a rule ends.
  const auto rule = std::ranges::find_if(lines, [](const Line& line) { return trim(line.text).starts_with("---"); });
  if (rule != lines.end() && trim(lines.front().text).starts_with('{')) lines.erase(lines.begin(), rule + 1);
  for (const Line& line : lines) {
    const std::string_view text = trim(line.text);
    const auto in_words = std::ranges::count_if(lower_case(text), [](char character) {
      return character >= 'a' && character <= 'z' && character != 'o' && character != 'p' && character != 'g';
    });
    if (rows.empty() && (in_words > 1 || std::ranges::count(text, '%') < 2)) {
      file.warn({line.number, 1}, "this line is skipped as a title");
    } else {
      rows.push_back({{line.number, static_cast<int>(line.text.size() - text.size()) + 1}, code_points(text)});
    }
  }
  return rows;
}

/// pacai numbers all its figures, from 0 for the player.
bool numbers_the_player(const std::vector<LayoutRow>& rows) {
  const auto has_any_of = [&](std::u32string_view set) {
    return std::ranges::any_of(
        rows, [set](const LayoutRow& row) { return row.characters.find_first_of(set) != std::u32string::npos; });
  };
  return has_any_of(U"0") && !has_any_of(U"Pp");
}

}  // namespace

MazeFile read_berkeley_maze(std::string_view bytes) {
  MazeFile file{.plan = {.wraps = false}, .text = decode_text(bytes), .lenient = true};
  const std::vector<LayoutRow> rows = layout_rows(file);
  if (!file.make_grid(rows.empty() ? 0 : std::ssize(rows[0].characters), std::ssize(rows),
                      rows.empty() ? Location{} : rows[0].start))
    return file;
  const int width = file.plan.width();
  for (const auto& [start, characters] : rows) {
    const int length = static_cast<int>(characters.size());
    const Location end{start.line, start.column + std::min(length, width)};
    if (length < width)
      file.error(end, concat("this row has ", counted(length, "cell"), ", but the first has ", width));
    if (length > width) file.warn(end, "this row is longer than the first; the rest of it is ignored");
  }

  const bool is_pacais = numbers_the_player(rows);
  const std::u32string_view player_signs = is_pacais ? U"0" : U"Pp";
  const std::u32string_view ghost_signs = is_pacais ? U"Gg123456789" : U"Gg1234";
  std::vector<std::pair<char32_t, Tile>> ghosts;
  file.plan.cells.for_each_tile([&](Tile tile) {
    const auto& [start, characters] = rows[static_cast<std::size_t>(tile.y)];
    const Location where = file.places[tile] = {start.line, start.column + tile.x};
    const char32_t character = tile.x < std::ssize(characters) ? characters[static_cast<std::size_t>(tile.x)] : U'%';
    const auto among = [character](std::u32string_view set) {
      return set.find(character) != std::u32string_view::npos;
    };
    Cell& cell = file.plan.cells[tile];
    if (character != '%') cell.ground = Ground::floor;
    if (among(U".oO")) cell.food = character == '.' ? Food::dot : Food::energizer;
    if (among(player_signs)) file.add_player({tile}, where);
    if (among(ghost_signs)) ghosts.emplace_back(among(U"Gg") ? U'1' : character, tile);
    if (among(U"% .oO") || among(player_signs) || among(ghost_signs)) return;
    std::string text;
    append_utf8(text, character);
    file.warn(where, concat("unknown character ", quote(text), "; in this format it is empty floor"));
  });
  std::ranges::stable_sort(ghosts, {}, &std::pair<char32_t, Tile>::first);
  for (const auto& [number, tile] : ghosts) file.add_ghost({tile}, file.places[tile]);
  file.warn_of_blank_rows("a row needs a % at each end");
  return file;
}

std::string write_berkeley_maze(const MazePlan& plan) {
  Grid<char> characters(plan.width(), plan.height());
  characters.for_each_tile([&](Tile tile) {
    // The format has no tunnels, and its own games crash on an open edge.
    characters[tile] = plan.cells[tile].ground == Ground::wall || characters.on_edge(tile)
                           ? '%'
                           : " .o"[static_cast<int>(plan.cells[tile].food)];
  });
  for (const Start& ghost : plan.ghosts) characters[ghost.tile] = 'G';
  if (plan.player) characters[plan.player->tile] = 'P';
  std::string text;
  characters.for_each_tile(
      [&](Tile tile) { text += concat(characters[tile], tile.x == plan.width() - 1 ? "\n" : ""); });
  return text;
}

}  // namespace wakka
