#include "maze/grid/finding.hpp"

#include <algorithm>

#include "core/user_text.hpp"
#include "maze/grid/folding.hpp"
#include "maze/grid/rectangle.hpp"
#include "maze/grid/shape.hpp"

namespace wakka {
namespace {

/// Whether a good share of the cells are like the one that is a step from them.
bool repeats_itself(const SignGrid& grid, Tile step) {
  int pairs = 0;
  int alike = 0;
  const auto is_filled = [&](Tile tile) {
    return grid.cells.contains(tile) && grid.signs[grid.cells[tile]].text != " ";
  };
  grid.cells.for_each_tile([&](Tile tile) {
    if (!is_filled(tile) || !is_filled(tile + step)) return;
    ++pairs;
    alike += grid.cells[tile] == grid.cells[tile + step] ? 1 : 0;
  });
  return alike > 0 && 4 * alike >= pairs;
}

/// A maze has few bad lines, and runs of wall both ways. Prose, code and tables of figures have not.
bool looks_drawn(const SignGrid& grid, std::size_t rows) {
  return grid.problems.size() <= 2 + rows / 4 && repeats_itself(grid, {1, 0}) &&
         (repeats_itself(grid, {0, 1}) || repeats_itself(grid, {0, 2}));
}

/// How much like the wanted maze a grid is.
int rank_of(const SignGrid& grid, const Legend& legend) {
  constexpr std::size_t a_corridor = 8;
  std::size_t named = 0;
  for (const auto& [text, cells] : grid.signs) named += legend.role_of(text) || text == " " ? cells.size() : 0;
  const auto all = static_cast<std::size_t>(grid.cells.width() * grid.cells.height());
  const int for_the_legend = !legend.empty() && 10 * named >= 9 * all ? 4 : 0;
  if (!has_an_even_edge(grid) || std::min(grid.cells.width(), grid.cells.height()) < 5) return for_the_legend + 1;
  const std::size_t wall = grid.cells[{1, 0}];
  const std::size_t length = std::max(likeliest_corridor(grid, wall).second,
                                      corridor_length(grid, [&](Tile tile) { return grid.cells[tile] != wall; }));
  return for_the_legend + (length >= a_corridor ? 3 : 2);
}

/// The best grid of one cutting.
struct Candidate {
  SignGrid grid;
  int rank = -1;
  int equals = 0;
  Location first, last;
  std::vector<Location> rows;

  int errors() const {
    return static_cast<int>(std::ranges::count(grid.problems, Severity::error, &Problem::severity));
  }
};

Candidate best_of(std::vector<Block> blocks, const Cutting& cutting, const Legend& legend) {
  Candidate best;
  for (Block& block : blocks) {
    if (block.rows.size() < 2) continue;
    Candidate next{.first = block.rows.front().where(), .last = block.rows.back().signs.back().where};
    for (const SignRow& row : block.rows) next.rows.push_back(row.where());
    for (const Problem& fault : block.faults) {
      next.first = std::min(next.first, fault.where);
      next.last = std::max(next.last, fault.where);
    }
    next.grid = grid_of(std::move(block), cutting.is_of_characters(), legend.role_of(" ") == SignRole::wall);
    if (!looks_drawn(next.grid, next.rows.size())) continue;
    next.rank = rank_of(next.grid, legend);
    if (next.rank > best.rank)
      best = std::move(next);
    else if (next.rank == best.rank)
      ++best.equals;
  }
  return best;
}

/// Whether a plainer reading of the same lines is the better one. Any grid is also plain lines, with its quotes and
/// commas for signs, and the blanks of a drawn maze also cut it into items.
bool is_better(const Candidate& plainer, const Candidate& other) {
  const auto is_outside = [&](Location row) { return row.line < other.first.line || row.line > other.last.line; };
  if (other.grid.is_in_code) return false;
  return std::ranges::count_if(plainer.rows, is_outside) > 1 + plainer.errors() ||
         (plainer.errors() == 0 && other.errors() > 0 && plainer.grid.count(" ") > 0 &&
          (other.errors() > 1 || plainer.grid.cells.width() == other.grid.cells.width()) &&
          plainer.grid.count(",") == 0);
}

}  // namespace

std::optional<SignGrid> find_grid(std::string_view text, const Legend& legend) {
  const std::u32string characters = code_points(text);
  std::vector<Candidate> found;
  const auto consider = [&](std::vector<Block> blocks, const Cutting& cutting) {
    Candidate next = best_of(std::move(blocks), cutting, legend);
    const auto overlaps = [&](const Candidate& other) { return other.first <= next.last && next.first <= other.last; };
    if (next.rank < 0) return;
    std::erase_if(found, [&](const Candidate& other) { return overlaps(other) && is_better(next, other); });
    if (std::ranges::none_of(found, overlaps)) found.push_back(std::move(next));
  };
  for (const Cutting& cutting : cuttings_of(characters)) {
    std::vector<Block> blocks = blocks_in(cutting);
    const bool is_of_lists = cutting.kind == Cutting::Kind::lists;
    // Such lists are not rows, but a flat maze each.
    std::erase_if(blocks, [&](const Block& block) {
      return is_of_lists && (block.rows.empty() || block.rows[0].width() > 4 * block.rows.size());
    });
    consider(std::move(blocks), cutting);
    if (is_of_lists) consider(folded_lists_in(cutting), cutting);
  }
  if (found.empty()) return std::nullopt;
  Candidate& best =
      *std::ranges::min_element(found, {}, [](const Candidate& each) { return std::pair(-each.rank, each.first); });
  if (best.equals > 0 && best.errors() == 0) {
    best.grid.problems.push_back(
        {Severity::warning, best.first,
         concat("there are ", best.equals + 1, " grids in the file, and only this one is read")});
  }
  return std::move(best.grid);
}

std::optional<Problem> fault_of_a_flat_list(std::string_view text) {
  constexpr std::size_t long_enough = 25;
  const std::u32string characters = code_points(text);
  const Cutting lists = std::move(cuttings_of(characters).front());
  for (const SignRow& list : lists.rows) {
    const auto is_a_number = [](const PlacedSign& sign) { return parse_number(to_utf8(sign.text)).has_value(); };
    if (list.signs.size() < long_enough || !std::ranges::all_of(list.signs, is_a_number)) continue;
    if (lists.ends_in(list)) return cut_off_at(list.signs.back().where);
    return Problem{Severity::error, list.where(),
                   concat("this list of ", list.signs.size(),
                          " numbers makes no walled maze at any width; one may be missing, so put each row on a line")};
  }
  return std::nullopt;
}

}  // namespace wakka
