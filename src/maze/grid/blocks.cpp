#include "maze/grid/blocks.hpp"

#include <set>

#include "core/message.hpp"

namespace wakka {
namespace {

constexpr std::size_t shortest_side = 3;

/// Whether many signs are like the one before them, as in a wall. Blanks and commas may only part them.
bool has_runs(const SignRow& row) {
  int signs = 0;
  int alike = 0;
  std::u32string_view before;
  for (const PlacedSign& sign : row.signs) {
    if (sign.is_blank() || sign.text == U",") continue;
    ++signs;
    alike += std::exchange(before, sign.text) == sign.text ? 1 : 0;
  }
  return alike > 0 && 3 * alike >= signs - 1;
}

bool is_blank(const SignRow& row) { return row.leading_blanks() == row.signs.size(); }

std::u32string_view first_sign(const SignRow& row) {
  return is_blank(row) ? U" " : row.signs[row.leading_blanks()].text;
}

/// The share of a row that is this sign, without its indentation.
double share_of(const SignRow& row, std::u32string_view sign) {
  const std::size_t cells = is_blank(row) ? row.signs.size() : row.width() - row.leading_blanks();
  return static_cast<double>(std::ranges::count(row.signs, sign, &PlacedSign::text)) / static_cast<double>(cells);
}

/// Grows a block from one row: down as far as its rows go, and up as far as `floor`.
class BlockBuilder {
 public:
  BlockBuilder(const Cutting& cutting, int floor, int seed)
      : cutting_(cutting), floor_(floor), width_(row(seed).width()), first_(seed), last_(seed) {
    learn(seed);
    std::array closings{closings_after(seed), closings_after(seed + 1), closings_after(std::min(seed + 2, size() - 1))};
    std::ranges::sort(closings);
    usual_closings_ = closings[1];
    usual_lines_ = std::min(gap_after(seed).lines_without_cells, gap_after(seed + 1).lines_without_cells);
  }

  Block build() {
    extend(last_, 1);
    extend(first_, -1);
    block_.is_in_code = !row(first_).is_bare || row(first_).depth > 0;
    const bool is_enclosed = row(first_).depth - row(first_).before.least_depth > usual_closings_;
    if (is_enclosed && row(first_).depth > 0 && last_ + 1 == size() &&
        cutting_.at_end.least_depth >= std::max(row(first_).depth, row(last_).depth) - usual_closings_)
      fault(row(last_).signs.back().where, tr(cut_off));
    look_beyond(first_, -1);
    look_beyond(last_, 1);
    for (int at = first_; at <= last_; ++at) account_for(at);
    return std::move(block_);
  }

  int last() const { return last_; }

 private:
  int size() const { return static_cast<int>(cutting_.rows.size()); }
  const SignRow& row(int at) const { return cutting_.rows[static_cast<std::size_t>(at)]; }
  const Gap& gap_after(int at) const { return at + 1 < size() ? row(at + 1).before : cutting_.at_end; }
  bool ends_a_statement(const Gap& gap) const { return gap.ends_a_statement && cutting_.is_of_characters(); }
  int closings_after(int at) const {
    return row(at).depth - gap_after(at).least_depth + (ends_a_statement(gap_after(at)) ? 1 : 0);
  }
  bool is_full(int at) const { return row(at).width() == width_ && !row(at).is_code; }
  bool is_known(std::u32string_view sign) const { return signs_.contains(sign); }
  void learn(int at) {
    for (const PlacedSign& sign : row(at).signs) signs_.insert(sign.text);
  }
  void fault(Location where, std::string_view why) {
    block_.faults.push_back({Severity::error, where, std::string(why)});
  }

  bool has_known_signs(int at) const {
    int lead = 0;
    for (const PlacedSign& sign : row(at).signs) {
      if (!sign.is_blank()) lead += is_known(sign.text) ? 1 : -1;
    }
    return lead >= 0;
  }

  bool holds_cells(int at) const {
    if (has_known_signs(at)) return true;
    return is_full(at) &&
           (has_runs(row(at)) || (is_known(first_sign(row(at))) && is_known(row(at).signs[width_ - 1].text)));
  }

  /// The tokenizer has only taken out those comments that cannot be cells.
  bool is_a_comment(int at) const {
    const std::u32string_view mark = first_sign(row(at));
    const std::size_t second = row(at).leading_blanks() + 1;
    const bool has_slashes = mark == U"/" && second < row(at).signs.size() && row(at).signs[second].text == mark;
    if (!row(at).is_bare || !(mark.starts_with('#') || has_slashes)) return false;
    return is_known(mark) ? !holds_cells(at) : !(has_known_signs(at) && (is_full(at) || mark.size() > 1));
  }

  bool is_passed_over(int at) const { return (row(at).is_bare && is_blank(row(at))) || is_a_comment(at); }

  /// Whether a row could be the top or the bottom of a maze.
  bool is_solid(int at) const {
    return share_of(row(at), first_sign(row(at))) >= 1 ||
           std::ranges::equal(row(at).signs, row(first_).signs, {}, &PlacedSign::text, &PlacedSign::text);
  }

  bool begins_another_maze(int at) const {
    return at > last_ && has_an_inside_ && is_solid(last_) &&
           (!is_full(at) || (at + 2 < size() && is_solid(at) && !(is_solid(at + 1) && is_solid(at + 2))));
  }

  /// Whether something is in the same list as the row beside it, as `[1] * 9` is. `addMaze("name",` is not.
  bool is_listed_with(int at, int edge) const {
    return row(at).is_in_list && row(std::max(at, edge)).before.has_a_comma;
  }

  /// Moves an edge over each further row. What it steps over on the way is judged later.
  void extend(int& edge, int step) {
    constexpr int most_strays = 40;
    int strays = 0;
    int least = row(edge).depth;
    bool has_stopped = false;
    for (int at = edge + step; at >= floor_ && at < size() && strays < most_strays; at += step) {
      const Gap& gap = row(std::max(at, at - step)).before;
      least = std::min(least, gap.least_depth);
      has_stopped = has_stopped || ends_a_statement(gap);
      const bool has_left = row(edge).depth - least + (has_stopped ? 1 : 0) > usual_closings_;
      const int lines_apart = std::abs(row(at).where().line - row(edge).where().line);
      if (has_left && ((is_full(at) && row(at).depth - least > usual_closings_) || lines_apart > 3)) return;
      if (is_passed_over(at)) continue;
      const bool touches = strays == 0 && !has_left;
      const bool is_a_row = holds_cells(at) && (is_full(at) || (touches && row(at).width() >= shortest_side));
      if (!is_a_row && !(touches && is_listed_with(at, edge))) {
        ++strays;
        continue;
      }
      const bool is_apart = lines_apart > 1;
      if ((has_left || (is_apart && row(at).is_bare)) && begins_another_maze(at)) return;
      if (has_left && is_apart && strays == 0 && gap.lines_without_cells == usual_lines_)
        fault(row(std::min(at, edge)).signs.back().where, tr("the grid ends here, but more rows follow"));
      if (is_full(at)) learn(at);
      has_an_inside_ = has_an_inside_ || !is_solid(at);
      edge = at;
      strays = 0;
      least = row(at).depth;
      has_stopped = false;
    }
  }

  /// What looks like a title is a damaged row if the maze is open on that side alone.
  void look_beyond(int& edge, int step) {
    constexpr double closed = 0.8;
    const int at = edge + step;
    if (at < floor_ || at >= size() || row(edge).depth - gap_after(std::min(at, edge)).least_depth > usual_closings_)
      return;
    const bool touches = std::abs(row(at).where().line - row(edge).where().line) == 1;
    if (touches && row(at).is_bare && is_blank(row(at))) block_.blank_lines[step < 0 ? 0 : 1] = row(at);
    if (is_passed_over(at)) return;
    const std::u32string_view wall = first_sign(row(edge));
    if (touches && is_full(edge) && share_of(row(edge), wall) < closed &&
        share_of(row(step < 0 ? last_ : first_), wall) >= closed) {
      edge = at;
    } else if (!block_.is_in_code && !block_.left_out) {
      block_.left_out = row(at).where();
    }
  }

  void account_for(int at) {
    if (at > first_ && !row(at).is_bare && row(at).before.lines_without_cells > usual_lines_)
      fault(row(at).before.first_of_them, tr("this row has no cells"));
    if (is_a_comment(at)) return;
    if (!row(at).is_code && holds_cells(at)) {
      block_.rows.push_back(row(at));
    } else {
      fault(row(at).where(), tr(no_row));
    }
  }

  const Cutting& cutting_;
  int floor_;
  std::size_t width_;
  int first_;
  int last_;
  // Between two of its rows. Where more brackets close, its list ends.
  int usual_closings_ = 0;
  int usual_lines_ = 0;
  bool has_an_inside_ = false;
  std::set<std::u32string_view> signs_;
  Block block_;
};

}  // namespace

std::vector<Block> blocks_in(const Cutting& cutting) {
  const std::vector<SignRow>& rows = cutting.rows;
  std::vector<Block> blocks;
  std::size_t floor = 0;
  for (std::size_t seed = 0; seed + 1 < rows.size(); ++seed) {
    const std::size_t width = rows[seed].width();
    const bool has_a_like =
        rows[seed + 1].width() == width || (seed + 2 < rows.size() && rows[seed + 2].width() == width);
    if (width < shortest_side || !has_a_like || rows[seed].is_code || !has_runs(rows[seed])) continue;
    BlockBuilder builder(cutting, static_cast<int>(floor), static_cast<int>(seed));
    Block block = builder.build();
    if (block.rows.size() < 2 || block.rows.size() + block.faults.size() < shortest_side) continue;
    blocks.push_back(std::move(block));
    seed = static_cast<std::size_t>(builder.last());
    floor = seed + 1;
  }
  return blocks;
}

}  // namespace wakka
