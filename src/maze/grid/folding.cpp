#include "maze/grid/folding.hpp"

#include <algorithm>
#include <span>

#include "maze/grid/shape.hpp"

namespace wakka {
namespace {

using SignList = std::span<const PlacedSign>;

constexpr std::size_t narrowest = 5;

/// How many open cells join up, if most do and a wall runs round these rows. Otherwise 0.
std::size_t joined_cells(const std::vector<SignList>& rows, std::size_t width) {
  const Tile last{static_cast<int>(width) - 1, static_cast<int>(rows.size()) - 1};
  const auto sign_at = [&](Tile tile) {
    const SignList row = rows[static_cast<std::size_t>(tile.y)];
    return row[std::min(static_cast<std::size_t>(tile.x), row.size() - 1)].text;
  };
  std::vector<std::u32string_view> walls;
  for (const auto& [corner, way] : {std::pair{Tile{}, Direction::right},
                                    {Tile{}, Direction::down},
                                    {last, Direction::left},
                                    {last, Direction::up}}) {
    std::vector<std::u32string_view> side;
    for (int step = 1; step < (is_horizontal(way) ? last.x : last.y); ++step)
      side.push_back(sign_at(corner.moved(way, step)));
    if (side.empty() || 10 * std::ranges::count(side, walls.emplace_back(commonest(side))) < 7 * std::ssize(side))
      return 0;
  }
  SignGrid grid;
  grid.cells.reset(last.x + 1, last.y + 1);
  const auto is_open = [&](Tile tile) { return std::ranges::count(walls, sign_at(tile)) == 0; };
  std::size_t open = 0;
  grid.cells.for_each_tile([&](Tile tile) { open += is_open(tile) && !grid.cells.on_edge(tile) ? 1U : 0U; });
  const std::size_t joined = largest_region(grid, is_open).size();
  return 3 * joined > 2 * open ? joined : 0;
}

std::vector<SignList> in_rows_of(SignList list, std::size_t width) {
  std::vector<SignList> rows;
  for (std::size_t first = 0; first < list.size(); first += width) rows.push_back(list.subspan(first, width));
  return rows;
}

/// The width at which a list is more of a maze than its lines are, or 0.
std::size_t width_of(SignList list) {
  constexpr std::size_t widest = max_maze_side;
  std::vector<SignList> lines;
  std::vector<std::size_t> lengths;
  for (auto first = list.begin(); first != list.end(); first = lines.back().end()) {
    const auto is_further_down = [&](const PlacedSign& sign) { return sign.where.line != first->where.line; };
    lengths.push_back(lines.emplace_back(first, std::find_if(first, list.end(), is_further_down)).size());
  }
  const std::size_t usual = commonest(lengths);
  std::pair best(std::max(usual, lines.size()) <= widest ? joined_cells(lines, usual) : 0, SIZE_MAX);
  for (std::size_t width = narrowest; width <= widest; ++width) {
    const std::size_t height = list.size() / width;
    if (list.size() % width == 0 && height >= narrowest && height <= widest)
      best = std::max(best, {joined_cells(in_rows_of(list, width), width), width});
  }
  return best.second == SIZE_MAX || best.first < narrowest ? 0 : best.second;
}

}  // namespace

std::vector<Block> folded_lists_in(const Cutting& lists) {
  std::vector<Block> blocks;
  for (const SignRow& list : lists.rows) {
    const SignList signs = SignList(list.signs).first(list.width());
    const Gap& after = &list == &lists.rows.back() ? lists.at_end : (&list)[1].before;
    const bool is_whole = list.is_bare || (list.before.least_depth < list.depth &&
                                           (after.least_depth < list.depth || lists.ends_in(list)));
    const std::size_t width = is_whole && signs.size() >= narrowest * narrowest ? width_of(signs) : 0;
    if (width == 0) continue;
    Block& block = blocks.emplace_back(Block{.is_in_code = true});
    for (const SignList row : in_rows_of(signs, width)) block.rows.push_back({.signs = {row.begin(), row.end()}});
    if (lists.ends_in(list)) {
      block.faults.push_back(cut_off_at(signs.back().where));
    } else {
      block.faults.push_back({Severity::warning, list.where(),
                              concat("the lines of this list are not its rows; by its walls, it is read as ", width,
                                     'x', block.rows.size())});
    }
  }
  return blocks;
}

}  // namespace wakka
