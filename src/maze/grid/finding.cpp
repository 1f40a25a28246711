#include "maze/grid/finding.hpp"

#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/grid/blocks.hpp"
#include "maze/grid/proposal.hpp"

namespace wakka {
namespace {

/// Whether a good share of the cells are like the one that is a step from them.
bool repeats_itself(const SignGrid& grid, Tile step) {
  const auto is_filled = [&](Tile tile) {
    return grid.cells.contains(tile) && grid.signs[grid.cells[tile]].text != " ";
  };
  const std::vector<Tile> pairs =
      grid.cells.where([&](Tile tile) { return is_filled(tile) && is_filled(tile + step); });
  const auto alike =
      std::ranges::count_if(pairs, [&](Tile tile) { return grid.cells[tile] == grid.cells[tile + step]; });
  return alike > 0 && 5 * alike >= std::ssize(pairs);
}

struct Candidate {
  SignGrid grid;
  Location first, last;
  int rank = -1;  ///< How much like the wanted maze it is.
  int grids = 1;  ///< Of that rank, in its cutting.

  std::ptrdiff_t errors() const { return std::ranges::count(grid.problems, Severity::error, &Problem::severity); }
};

Candidate candidate_from(Block block, const Cutting& cutting, const Legend& legend) {
  if (block.rows.size() < 2) return {};
  Candidate it{.first = block.rows.front().where(), .last = block.rows.back().signs.back().where};
  for (const Problem& fault : block.faults) it = {{}, std::min(it.first, fault.where), std::max(it.last, fault.where)};
  it.grid = grid_of(std::move(block), cutting.is_of_characters(), legend.role_of(" ") == SignRole::wall);
  // A maze has few bad lines, and runs of wall both ways. Prose, code and tables of figures have not.
  const bool has_runs =
      repeats_itself(it.grid, {1, 0}) && (repeats_itself(it.grid, {0, 1}) || repeats_itself(it.grid, {0, 2}));
  if (!has_runs || it.errors() > 2 + it.grid.cells.height() / 4) return {};
  std::ptrdiff_t lead = 0;  // Of the cells that the legend names over those that it does not.
  for (const auto& [text, cells] : it.grid.signs)
    lead += std::ssize(cells) * (legend.role_of(text) || text == " " ? 1 : -9);
  it.rank = likeness_to_a_maze(it.grid) + (lead >= 0 && !legend.empty() ? 3 : 0);
  return it;
}

/// Whether a plainer reading of the same lines is the better one. Any grid is also plain lines, with its quotes and
/// commas for signs, and the blanks of a drawn maze also cut it into items.
bool is_better(const Candidate& plainer, const Candidate& other) {
  const Grid<Location>& places = plainer.grid.places;
  const std::vector<Tile> further_rows = places.where([&](Tile tile) {
    return tile.x == 0 && (places[tile].line < other.first.line || places[tile].line > other.last.line);
  });
  const bool has_blanks = plainer.errors() == 0 && plainer.grid.count(" ") > 0 && plainer.grid.count(",") == 0;
  if (places.width() == other.grid.cells.width()) return !other.grid.is_in_code && has_blanks && other.errors() > 0;
  return !other.grid.is_in_code &&
         (std::ssize(further_rows) > 1 + plainer.errors() || (has_blanks && other.errors() > 1));
}

}  // namespace

std::optional<SignGrid> find_grid(std::string_view text, const Legend& legend) {
  const std::u32string characters = code_points(text);
  std::vector<Candidate> found;
  std::optional<SignGrid> last_resort;
  const auto consider = [&](std::vector<Block> blocks, const Cutting& cutting) {
    Candidate best;
    for (Block& block : blocks) {
      if (block.rows.empty() && !last_resort) last_resort = SignGrid{.problems = block.faults};
      Candidate next = candidate_from(std::move(block), cutting, legend);
      best.grids += next.rank == best.rank ? 1 : 0;
      if (next.rank > best.rank) best = std::move(next);
    }
    const auto overlaps = [&](const Candidate& other) { return other.first <= best.last && best.first <= other.last; };
    if (best.rank < 0) return;
    std::erase_if(found, [&](const Candidate& other) { return overlaps(other) && is_better(best, other); });
    if (std::ranges::none_of(found, overlaps)) found.push_back(std::move(best));
  };
  for (const Cutting& cutting : cuttings_of(characters)) {
    std::vector<Block> blocks = blocks_in(cutting);
    const bool is_of_lists = cutting.kind == Cutting::Kind::lists;
    // So few lists, for their length, are not rows but a flat maze each.
    if (is_of_lists) std::erase_if(blocks, [](const Block& it) { return it.rows[0].width() > 4 * it.rows.size(); });
    consider(std::move(blocks), cutting);
    if (is_of_lists) consider(folded_lists_in(cutting), cutting);
  }
  if (found.empty()) return last_resort;
  Candidate& best =
      *std::ranges::min_element(found, {}, [](const Candidate& each) { return std::pair(-each.rank, each.first); });
  const std::string others = tr("there are {0} grids in the file, and only this one is read", best.grids);
  if (best.grids > 1 && best.errors() == 0) best.grid.problems.push_back({Severity::warning, best.first, others});
  return std::move(best.grid);
}

}  // namespace wakka
