#include "maze/grid/finding.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "core/user_text.hpp"
#include "maze/grid/folding.hpp"

namespace wakka {
namespace {

constexpr std::size_t shortest_side = 3;

using Rows = std::span<const SignRow>;

bool is_all_blank(const SignRow& row) { return std::ranges::all_of(row.signs, &PlacedSign::is_blank); }

std::size_t commonest_width(Rows rows) {
  std::map<std::size_t, std::size_t> cells_by_width{{0, 0}};
  std::map<std::size_t, std::size_t> rows_by_width;
  for (const SignRow& row : rows) {
    const std::size_t width = row.signs.size();
    if (width >= shortest_side && !is_all_blank(row) && ++rows_by_width[width] > 1) cells_by_width[width] += width;
  }
  return std::ranges::max_element(cells_by_width, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Tells the rows of a grid from the titles, declarations and scores around it.
class RowJudge {
 public:
  explicit RowJudge(Rows rows) : width_(commonest_width(rows)) {
    for (const SignRow& row : rows) {
      if (row.signs.size() != width_) continue;
      for (const std::u32string_view sign : different_signs(row)) ++rows_with_[sign];
    }
  }

  std::size_t width() const { return width_; }
  bool is_wide(const SignRow& row) const { return 2 * row.signs.size() > width_; }

  /// A row is made of the signs of other rows, or else it is an edge of full width with few signs of its own.
  bool is_a_row(const SignRow& row) const {
    const std::size_t size = row.signs.size();
    std::size_t filled = 0;
    std::size_t shared = 0;
    for (const PlacedSign& sign : row.signs) {
      const auto found = rows_with_.find(sign.text);
      filled += sign.is_blank() ? 0U : 1U;
      shared += !sign.is_blank() && found != rows_with_.end() && found->second > 1 ? 1U : 0U;
    }
    if (filled == 0 || size < shortest_side || !(is_wide(row) || row.signs.front().is_blank())) return false;
    return 2 * shared >= filled || (size == width_ && 2 * filled > size && 2 * different_signs(row).size() <= size);
  }

 private:
  static std::set<std::u32string_view> different_signs(const SignRow& row) {
    std::set<std::u32string_view> signs;
    for (const PlacedSign& sign : row.signs) signs.insert(sign.text);
    return signs;
  }

  std::size_t width_;
  std::map<std::u32string_view, int> rows_with_;
};

/// Rows that follow each other. Between two rows, any line of full width is one too.
std::vector<Rows> blocks_in(Rows rows, const RowJudge& judge) {
  std::vector<Rows> blocks;
  for (std::size_t first = 0; first < rows.size(); ++first) {
    if (!judge.is_a_row(rows[first])) continue;
    std::size_t last = first;
    for (std::size_t next = first + 1; next < rows.size() && !rows[next - 1].ends_a_list; ++next) {
      if (judge.is_a_row(rows[next])) {
        last = next;
      } else if (rows[next].signs.size() != judge.width() && !is_all_blank(rows[next])) {
        break;
      }
    }
    if (last + 1 - first >= shortest_side) blocks.push_back(rows.subspan(first, last + 1 - first));
    first = last;
  }
  return blocks;
}

/// Whether every other column only parts the characters, as in "# # . #".
bool is_spaced_out(Rows block, std::size_t first) {
  return std::ranges::all_of(block, [first](const SignRow& row) {
    for (std::size_t x = first + 1; x < row.signs.size(); x += 2) {
      if (row.signs[x].text != U" " && row.signs[x].text != U",") return false;
    }
    return true;
  });
}

/// Whether a good share of the cells are like the one `across` and `down` from them.
bool repeats_itself(Rows block, std::size_t across, std::size_t down) {
  std::size_t pairs = 0;
  std::size_t alike = 0;
  for (std::size_t y = 0; y + down < block.size(); ++y) {
    const std::vector<PlacedSign>& others = block[y + down].signs;
    for (std::size_t x = 0; x < block[y].signs.size() && x + across < others.size(); ++x) {
      if (block[y].signs[x].is_blank() || others[x + across].is_blank()) continue;
      ++pairs;
      alike += block[y].signs[x].text == others[x + across].text ? 1U : 0U;
    }
  }
  return alike > 0 && 5 * alike >= pairs;
}

/// A maze has runs of wall both ways, which prose, code and tables of figures have not.
bool looks_drawn(Rows block) {
  return repeats_itself(block, 0, 1) &&
         (repeats_itself(block, 1, 0) ||
          ((is_spaced_out(block, 0) || is_spaced_out(block, 1)) && repeats_itself(block, 2, 0)));
}

/// A grid of characters with spaces in it can be cut into items too, but they are runs such as "###".
bool has_proper_items(Rows block, std::size_t width) {
  std::size_t items = 0;
  std::size_t improper = 0;
  std::size_t full_rows = 0;
  for (const SignRow& row : block) {
    full_rows += row.signs.size() == width ? 1U : 0U;
    for (const PlacedSign& item : row.signs) {
      const bool is_a_run = item.text.size() > 1 && item.text.find_first_of(U"0123456789") == std::u32string::npos &&
                            item.text[0] == item.text[1] && !row.is_in_code;
      ++items;
      improper += is_a_run || item.text.size() > 16 ? 1U : 0U;
    }
  }
  return 3 * full_rows >= 2 * block.size() && 20 * improper <= items;
}

/// The first grid of one cutting, and what it leaves out.
struct Found {
  std::vector<SignRow> rows;
  bool by_characters = false;
  std::vector<Problem> problems;
};

Found first_grid_in(const Cutting& cutting) {
  const RowJudge judge(cutting.rows);
  std::vector<Rows> blocks = blocks_in(cutting.rows, judge);
  std::erase_if(blocks, [&](Rows block) {
    return !looks_drawn(block) || !(cutting.by_characters || has_proper_items(block, judge.width()));
  });
  if (judge.width() == 0 || blocks.empty()) return {};
  const std::size_t tallest = std::ranges::max(blocks, {}, &Rows::size).size();
  const Rows chosen = *std::ranges::find_if(blocks, [&](Rows block) { return 2 * block.size() >= tallest; });

  Found found{.by_characters = cutting.by_characters};
  std::vector<Location> skipped;
  for (const SignRow& row : cutting.rows) {
    const bool is_inside = &row >= &chosen.front() && &row <= &chosen.back();
    if (is_inside && (judge.is_wide(row) || !is_all_blank(row))) found.rows.push_back(row);
    const bool is_the_rest_of_it = &row == &chosen.back() + 1 && !chosen.back().ends_a_list && row.is_in_code;
    const bool could_matter = !chosen.front().is_in_code || judge.is_wide(row) || is_the_rest_of_it;
    if (!is_inside && !is_all_blank(row) && could_matter) skipped.push_back(row.signs.front().where);
  }
  if (blocks.size() > 1) {
    found.problems.push_back({Severity::warning, chosen.front().signs.front().where,
                              concat("there are ", blocks.size(), " grids in the file, and only this one is read")});
  } else if (!skipped.empty()) {
    found.problems.push_back({Severity::warning, skipped.front(),
                              concat("this line is no row of the grid, and is skipped",
                                     skipped.size() > 1 ? concat(", with ", skipped.size() - 1, " more") : "")});
  }
  return found;
}

Found wrapped_list_in(const Cutting& lists) {
  if (lists.rows.empty()) return {};
  const auto longest = std::ranges::max_element(lists.rows, {}, [](const SignRow& row) { return row.signs.size(); });
  if (std::ranges::count(lists.rows, longest->signs.size(), [](const SignRow& row) { return row.signs.size(); }) > 2)
    return {};
  Found found{folded(*longest)};
  if (found.rows.empty()) return {};
  found.problems.push_back({Severity::warning, longest->signs.front().where,
                            concat("the lines of this list are not its rows; by its walls, it is read as ",
                                   found.rows.front().signs.size(), 'x', found.rows.size())});
  return found;
}

/// Takes out a spreadsheet's numbers above the columns and beside the rows.
void drop_headings(Found& found) {
  const auto counts_up = [](const std::vector<PlacedSign>& signs) {
    const auto number = [](const PlacedSign& sign) {
      return std::int64_t{parse_number(to_utf8(sign.text)).value_or(-9)};
    };
    const auto is_a_gap = [&](const PlacedSign& one, const PlacedSign& next) {
      return number(next) - 1 != number(one);
    };
    return signs.size() > 5 && number(signs[1]) >= 0 && number(signs[1]) <= 2 &&
           std::adjacent_find(signs.begin() + 1, signs.end(), is_a_gap) == signs.end();
  };
  if (counts_up(found.rows.front().signs)) found.rows.erase(found.rows.begin());
  std::vector<PlacedSign> first_column;
  for (const SignRow& row : found.rows) {
    if (row.signs.size() < 2) return;
    first_column.push_back(row.signs.front());
  }
  if (!counts_up(first_column)) return;
  for (SignRow& row : found.rows) row.signs.erase(row.signs.begin());
}

/// Takes out the columns that only indent the rows, pad them or part their characters.
void drop_empty_columns(Found& found) {
  const auto is_empty = [&](std::size_t x) {
    return std::ranges::all_of(found.rows,
                               [x](const SignRow& row) { return x >= row.signs.size() || row.signs[x].is_blank(); });
  };
  std::size_t end = std::ranges::max(found.rows, {}, [](const SignRow& row) { return row.signs.size(); }).signs.size();
  std::size_t first = 0;
  while (first < end && is_empty(first)) ++first;
  while (first < end && is_empty(end - 1)) --end;
  const std::size_t pitch = found.by_characters && is_spaced_out(found.rows, first) ? 2 : 1;
  for (SignRow& row : found.rows) {
    std::vector<PlacedSign> kept;
    for (std::size_t x = first; x < std::min(end, row.signs.size()); x += pitch) kept.push_back(row.signs[x]);
    row.signs = kept.empty() ? std::vector<PlacedSign>{{U" ", row.signs.front().where}} : std::move(kept);
  }
}

/// Returns the width of the grid. Only plain lines lose spaces at their ends, and only those that begin with one.
std::size_t check_widths(Found& found) {
  const std::size_t usual = commonest_width(found.rows);
  std::size_t widest = 0;
  for (const SignRow& row : found.rows) {
    const std::size_t width = row.signs.size();
    widest = std::max(widest, width);
    if (usual == 0 || width == usual || (found.by_characters && width < usual && row.signs.front().is_blank()))
      continue;
    found.problems.push_back({found.by_characters ? Severity::warning : Severity::error,
                              row.signs[std::min(width - 1, usual)].where,
                              concat("this row is ", width, " wide, but most are ", usual)});
  }
  return found.by_characters || usual == 0 ? widest : usual;
}

SignGrid grid_of(Found found) {
  SignGrid grid{.is_in_code = found.rows.front().is_in_code};
  if (!found.by_characters) drop_headings(found);
  const Location top = found.rows.front().signs.front().where;
  if (std::ssize(found.rows) > max_maze_side) {
    grid.make(std::ssize(found.rows.front().signs), std::ssize(found.rows), top);
    return grid;
  }
  drop_empty_columns(found);
  if (!grid.make(static_cast<std::int64_t>(check_widths(found)), std::ssize(found.rows), top)) return grid;
  grid.problems = std::move(found.problems);
  grid.cells.for_each_tile([&](Tile tile) {
    const std::vector<PlacedSign>& row = found.rows[static_cast<std::size_t>(tile.y)].signs;
    const int beyond = std::max(tile.x + 1 - static_cast<int>(row.size()), 0);
    const PlacedSign& sign = row[static_cast<std::size_t>(tile.x - beyond)];
    const bool is_padded = beyond > 0 && found.by_characters;
    grid.set(tile, is_padded ? " " : plain_sign(to_utf8(sign.text)), {sign.where.line, sign.where.column + beyond});
  });
  return grid;
}

}  // namespace

std::optional<SignGrid> find_grid(std::string_view text) {
  const std::u32string characters = code_points(text);
  std::vector<Found> all;
  std::size_t tallest = 0;
  const std::vector<Cutting> cuttings = cuttings_of(characters);
  if (Found wrapped = wrapped_list_in(cuttings.front()); !wrapped.rows.empty()) return grid_of(std::move(wrapped));
  for (const Cutting& cutting : cuttings)
    tallest = std::max(tallest, all.emplace_back(first_grid_in(cutting)).rows.size());
  if (tallest < shortest_side) return std::nullopt;
  // Any grid is also plain lines, with its quotes and commas for signs.
  return grid_of(*std::ranges::find_if(all, [&](const Found& found) { return 5 * found.rows.size() >= 3 * tallest; }));
}

std::string plain_sign(std::string_view sign) {
  const bool is_hexadecimal = sign.starts_with("0x");
  std::string_view digits = sign.substr(is_hexadecimal ? 2 : 0);
  if (const std::size_t point = digits.find('.'); digits.find_last_not_of('0') == point)
    digits = digits.substr(0, point);
  const auto number = parse_number<std::int64_t>(digits, is_hexadecimal ? 16 : 10);
  return number ? concat(*number) : std::string(sign);
}

}  // namespace wakka
