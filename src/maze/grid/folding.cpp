#include <span>

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/grid/blocks.hpp"

namespace wakka {
namespace {

using SignList = std::span<const PlacedSign>;

constexpr std::size_t narrowest = 5;

/// With no `width`, in the rows that its lines are.
std::vector<SignRow> in_rows(SignList list, std::size_t width) {
  std::vector<SignRow> rows(1);
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (at > 0 && (width > 0 ? at % width == 0 : list[at].where.line > list[at - 1].where.line)) rows.emplace_back();
    rows.back().signs.push_back(list[at]);
  }
  return rows;
}

/// How many open cells join up, if most do and a wall runs round these rows. Otherwise 0.
std::size_t joined_cells(const std::vector<SignRow>& rows) {
  const std::size_t width = std::max(rows[rows.size() / 2].width(), rows[rows.size() / 3].width());
  if (std::min(width, rows.size()) < 3 || std::max(width, rows.size()) > max_maze_side) return 0;
  Grid<std::u32string_view> grid(static_cast<int>(width), static_cast<int>(rows.size()));
  std::array<std::vector<std::u32string_view>, 4> sides;
  grid.for_each_tile([&](Tile tile) {
    const std::vector<PlacedSign>& row = rows[static_cast<std::size_t>(tile.y)].signs;
    grid[tile] = row[std::min(static_cast<std::size_t>(tile.x), row.size() - 1)].text;
    Directions out;
    for (const Direction way : all_directions) {
      if (!grid.contains(tile.moved(way))) out.add(way);
    }
    if (out.size() == 1) sides[index_of(out.first())].push_back(grid[tile]);
  });
  std::vector<std::u32string_view> walls;
  for (const auto& side : sides) {
    if (10 * std::ranges::count(side, walls.emplace_back(commonest(side))) < 7 * std::ssize(side)) return 0;
  }
  const auto is_open = [&](Tile tile) { return std::ranges::count(walls, grid[tile]) == 0 && !grid.on_edge(tile); };
  const std::size_t joined = grid.largest_region(is_open).size();
  return 3 * joined > 2 * grid.where(is_open).size() ? joined : 0;
}

/// In the rows that make more of a maze than its lines do, if there are such.
std::vector<SignRow> folded(SignList list) {
  std::pair best(std::max(joined_cells(in_rows(list, 0)), narrowest), SIZE_MAX);
  for (std::size_t width = narrowest; width <= max_maze_side; ++width) {
    if (list.size() % width == 0 && list.size() / width >= narrowest && list.size() / width <= max_maze_side)
      best = std::max(best, {joined_cells(in_rows(list, width)), width});
  }
  return best.second == SIZE_MAX ? std::vector<SignRow>() : in_rows(list, best.second);
}

}  // namespace

std::vector<Block> folded_lists_in(const Cutting& lists) {
  const auto is_a_number = [](const PlacedSign& sign) { return parse_number(to_utf8(sign.text)).has_value(); };
  std::vector<Block> blocks;
  for (const SignRow& list : lists.rows) {
    const SignList signs = SignList(list.signs).first(list.width());
    const bool is_last = &list == &lists.rows.back();
    const bool is_opened = list.is_bare || list.before.least_depth < list.depth;
    const bool is_closed = list.is_bare || (is_last ? lists.at_end : (&list)[1].before).least_depth < list.depth;
    if (signs.size() < narrowest * narrowest || !is_opened || !(is_closed || is_last)) continue;
    std::vector<SignRow> rows = folded(signs);
    if (rows.empty() && !std::ranges::all_of(signs, is_a_number)) continue;
    Problem fault{rows.empty() ? Severity::error : Severity::warning, list.where(),
                  rows.empty() ? tr("these {0} numbers make no walled maze; put each row on a line", signs.size())
                               : tr("the lines of this list are not its rows; by its walls, it is read as {0}x{1}",
                                    rows[0].width(), rows.size())};
    if (!is_closed) fault = {Severity::error, signs.back().where, tr(cut_off)};
    blocks.push_back({.rows = std::move(rows), .faults = {fault}, .is_in_code = true});
  }
  return blocks;
}

}  // namespace wakka
