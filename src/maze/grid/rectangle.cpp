#include "core/message.hpp"
#include "core/user_text.hpp"
#include "maze/grid/blocks.hpp"

namespace wakka {
namespace {

using Rows = std::vector<SignRow>;

bool counts_up(const std::vector<PlacedSign>& signs) {
  const auto number = [&](std::size_t at) { return parse_number<std::int16_t>(to_utf8(signs[at].text)).value_or(-9); };
  std::size_t at = 2;
  while (at < signs.size() && number(at) == number(at - 1) + 1) ++at;
  return at == signs.size() && at > 4 && number(1) >= 0 && number(1) <= 2;
}

/// Takes out a spreadsheet's numbers above the columns and beside the rows.
void drop_headings(Rows& rows) {
  if (counts_up(rows.front().signs)) rows.erase(rows.begin());
  std::vector<PlacedSign> first_column;
  for (const SignRow& row : rows) first_column.push_back(row.signs.front());
  if (!counts_up(first_column)) return;
  for (SignRow& row : rows) row.signs.front().text = U" ";
}

/// Whether every other column only parts the characters, as in "# # . #".
bool is_spaced_out(const Rows& rows, std::size_t first) {
  return std::ranges::all_of(rows, [first](const SignRow& row) {
    for (std::size_t x = first + 1; x < row.signs.size(); x += 2) {
      if (!row.signs[x].is_blank() && row.signs[x].text != U",") return false;
    }
    return true;
  });
}

/// Which columns of a block are cells, and which rows do not fit them.
class Columns {
 public:
  explicit Columns(const Rows& rows) : rows_(rows) {
    std::vector<std::size_t> widths;
    for (const SignRow& row : rows) {
      if (row.width() == 0) continue;
      widths.push_back(row.width());
      first = std::min(first, row.is_bare ? row.leading_blanks() : 0);
      padding = std::min(padding, row.signs.size() - row.width());
    }
    end = std::ranges::max(widths);
    if (std::ranges::all_of(rows, [this](const SignRow& row) { return row.width() == 0 || fits(row); })) return;
    end = commonest(widths);
    may_be_shaped_ = true;
  }

  /// A short row fits if all that it can have lost is blanks.
  bool fits(const SignRow& row) const {
    if (row.width() > end || !row.is_bare) return row.width() == end;
    const std::size_t length = row.signs.size() - padding;
    const std::size_t lost = end - row.width();
    const std::size_t margin = row.leading_blanks() - first;
    if (length == end || lost == margin || (lost < margin && length == row.width())) return true;
    // One slip does not shorten two rows alike, so those are the shape of the maze.
    const auto is_as_short = [&](const SignRow& other) {
      return other.width() == row.width() && other.leading_blanks() == row.leading_blanks() && lost > 0 &&
             other.signs[other.width() - 1].text == other.signs[other.leading_blanks()].text;
    };
    return may_be_shaped_ && is_as_short(row) &&
           ((&row != &rows_.front() && is_as_short((&row)[-1])) || (&row != &rows_.back() && is_as_short((&row)[1])));
  }

  std::size_t first = SIZE_MAX;
  std::size_t end = 0;
  std::size_t padding = SIZE_MAX;  ///< The blanks that every row ends in.

 private:
  const Rows& rows_;
  bool may_be_shaped_ = false;
};

/// A line of blanks is a row if it is as wide as the rest, and empty if it is far from that.
void drop_empty_lines(Block& block, const Columns& columns, bool is_of_characters) {
  const bool has_blank_cells =
      is_of_characters || std::ranges::any_of(block.rows, [&](const SignRow& row) {
        return row.width() > 0 && std::ranges::count_if(row.signs, &PlacedSign::is_blank) >
                                      static_cast<std::ptrdiff_t>(columns.first + columns.padding);
      });
  std::erase_if(block.rows, [&](const SignRow& row) {
    if (row.width() > 0 || (has_blank_cells && row.signs.size() >= columns.end)) return false;
    if (has_blank_cells && is_nearly_a_row(row.signs.size(), columns.first, columns.end))
      block.faults.push_back({Severity::error, row.where(), tr(short_blank_row)});
    return true;
  });
}

/// Takes in the lines of blanks above and below, where the maze is open to them. Returns whether both are rows.
bool add_blank_edges(Block& block, const Columns& columns, bool keeps_margin) {
  int added = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    const SignRow& edge = side == 0 ? block.rows.front() : block.rows.back();
    const std::optional<SignRow>& line = block.blank_lines[side];
    const bool is_open = std::ranges::count(edge.signs, edge.signs[0].text, &PlacedSign::text) <
                         std::ssize(edge.signs) - static_cast<std::ptrdiff_t>(columns.padding);
    const bool is_a_row = line && line->signs.size() == columns.end + columns.padding && is_open;
    if (!is_a_row && !(keeps_margin && edge.is_bare && columns.first > 0)) continue;
    const SignRow row = line.value_or(SignRow{.signs = {{U" ", edge.where()}}, .is_bare = true});
    block.rows.insert(side == 0 ? block.rows.begin() : block.rows.end(), row);
    ++added;
  }
  return added == 2;
}

}  // namespace

SignGrid grid_of(Block block, bool is_of_characters, bool keeps_margin) {
  Rows& rows = block.rows;
  if (!is_of_characters) drop_headings(rows);
  SignGrid grid{.is_in_code = block.is_in_code};
  if (std::ranges::count(rows, 0U, &SignRow::width) == std::ssize(rows)) return grid;
  Columns columns(rows);
  const std::size_t pitch = is_of_characters && is_spaced_out(rows, columns.first) ? 2 : 1;
  const auto cells_up_to = [&](std::size_t end) { return static_cast<int>((end - columns.first + pitch - 1) / pitch); };
  for (const SignRow& row : rows) {
    if (row.width() == 0 || columns.fits(row)) continue;
    const std::size_t end = row.leading_blanks() > columns.first ? row.signs.size() - columns.padding : row.width();
    block.faults.push_back({Severity::error, row.signs[std::min(row.width() - 1, columns.end)].where,
                            wrong_width(cells_up_to(end), cells_up_to(columns.end))});
  }
  drop_empty_lines(block, columns, is_of_characters);
  if (is_of_characters && add_blank_edges(block, columns, keeps_margin)) {
    const std::size_t margin = columns.padding > 0 ? std::min(columns.first, columns.padding) : columns.first;
    columns.first -= margin;
    columns.end += margin;
  }
  grid.problems = std::move(block.faults);
  if (std::string fault = fault_of_size(cells_up_to(columns.end), std::ssize(rows)); !fault.empty())
    grid.problems = {{Severity::error, rows.front().where(), std::move(fault)}};
  grid.cells.reset(std::min(cells_up_to(columns.end), max_maze_side),
                   std::min(static_cast<int>(rows.size()), max_maze_side));
  grid.places.reset(grid.cells.width(), grid.cells.height());
  if (block.left_out && grid.problems.empty())
    grid.problems.push_back(
        {Severity::warning, *block.left_out, tr("this line is no row of the grid, and is skipped")});
  grid.cells.for_each_tile([&](Tile tile) {
    const std::vector<PlacedSign>& row = rows[static_cast<std::size_t>(tile.y)].signs;
    const std::size_t x = columns.first + pitch * static_cast<std::size_t>(tile.x);
    const Location beyond{row.back().where.line, row.back().where.column + static_cast<int>(x + 1 - row.size())};
    grid.set(tile, x < row.size() ? plain_sign(to_utf8(row[x].text)) : " ", x < row.size() ? row[x].where : beyond);
  });
  return grid;
}

}  // namespace wakka
