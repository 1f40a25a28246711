#include <algorithm>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/formats/formats.hpp"
#include "maze/formats/text_rows.hpp"

namespace wakka {
namespace {

constexpr Alphabet layout_alphabet{"%.", "", "opg01234"};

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
  std::size_t indent = 0;
  for (const Line& line : rows_among(file, std::move(lines), layout_alphabet)) {
    const std::string_view text =
        trim(line.text).empty() ? line.text.substr(std::min(indent, line.text.size())) : trim(line.text);
    indent = line.text.size() - text.size();
    rows.push_back({{line.number, static_cast<int>(indent) + 1}, code_points(text)});
  }
  return rows;
}

/// The course's own loader ignores what stands beyond the wall.
void check_width(MazeFile& file, const LayoutRow& row) {
  const int width = file.plan.width();
  const int length = static_cast<int>(row.characters.size());
  const Location end{row.start.line, row.start.column + std::min(length, width)};
  if (length > width && row.characters[static_cast<std::size_t>(width - 1)] == '%') {
    file.warn(end, tr("this row is longer than most; the rest of it is ignored"));
  } else if (length != width) {
    file.error(end, wrong_width(length, width));
  }
}

}  // namespace

MazeFile read_berkeley_maze(std::string_view bytes) {
  MazeFile file{.plan = {.wraps = false}, .text = decode_text(bytes), .lenient = true};
  const std::vector<LayoutRow> rows = layout_rows(file);
  std::vector<std::ptrdiff_t> widths;
  for (const LayoutRow& row : rows) widths.push_back(std::ssize(row.characters));
  if (!file.make_grid(commonest(widths), std::ssize(rows), rows.empty() ? Location{} : rows[0].start)) return file;
  for (const LayoutRow& row : rows) check_width(file, row);
  if (file.has_errors()) return {.problems = file.problems, .text = file.text};  // The rest would only mislead.

  std::u32string all;
  for (const LayoutRow& row : rows) all += row.characters;
  // pacai numbers all its figures, from 0 for the player.
  const bool is_pacais = all.find('0') != std::u32string::npos && all.find_first_of(U"Pp") == std::u32string::npos;
  const std::u32string_view player_signs = is_pacais ? U"0" : U"Pp";
  const std::u32string_view ghost_signs = is_pacais ? U"Gg123456789" : U"Gg1234";
  std::vector<std::pair<char32_t, Tile>> ghosts;
  file.plan.cells.for_each_tile([&](Tile tile) {
    const auto& [start, characters] = rows[static_cast<std::size_t>(tile.y)];
    const Location where = file.places[tile] = {start.line, start.column + tile.x};
    const char32_t character = characters[static_cast<std::size_t>(tile.x)];
    const auto among = [character](std::u32string_view set) {
      return set.find(character) != std::u32string_view::npos;
    };
    Cell& cell = file.plan.cells[tile];
    if (character != '%') cell.ground = Ground::floor;
    if (among(U".oO")) cell.food = character == '.' ? Food::dot : Food::energizer;
    if (among(player_signs)) file.add_player({tile}, where);
    if (among(ghost_signs)) ghosts.emplace_back(among(U"Gg") ? U'1' : character, tile);
    if (among(U"% .oO") || among(player_signs) || among(ghost_signs)) return;
    const std::string text = to_utf8(std::u32string(1, character));
    file.warn(where, tr("unknown character {0}; in this format it is empty floor", quote(text)),
              among(U"0123456789") ? Problem::Kind::other : Problem::Kind::unknown_character);
  });
  std::ranges::stable_sort(ghosts, {}, &std::pair<char32_t, Tile>::first);
  for (const auto& [number, tile] : ghosts) file.add_ghost({tile}, file.places[tile]);
  return file;
}

std::string write_berkeley_maze(const MazePlan& plan) {
  std::string text;
  plan.cells.for_each_tile([&](Tile tile) {
    // The format has no tunnels, and its own games crash on an open edge.
    const bool is_wall = plan.cells[tile].ground == Ground::wall || plan.cells.on_edge(tile);
    text += is_wall ? '%' : " .o"[static_cast<int>(plan.cells[tile].food)];
    if (std::ranges::count(plan.ghosts, tile, &Start::tile) > 0) text.back() = 'G';
    if (plan.player && plan.player->tile == tile) text.back() = 'P';
    if (tile.x == plan.width() - 1) text += '\n';
  });
  return text;
}

}  // namespace wakka
