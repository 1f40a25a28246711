#include "maze/grid/sign_rows.hpp"

#include <functional>
#include <span>

#include "maze/grid/tokens.hpp"

namespace wakka {
namespace {

using Tokens = std::span<const Token>;
using Kind = Token::Kind;

/// Gathers rows, and notes what stands between them.
class RowList {
 public:
  /// Adds to the row in hand, or begins one that is like `kind`.
  void put(PlacedSign sign, const SignRow& kind) {
    if (!std::exchange(is_open_, true)) {
      SignRow& row = rows_.emplace_back(kind);
      row.depth = depth_;
      row.is_in_list = !brackets_.empty() && brackets_.back() != '(';
      row.before = gap_;
    }
    rows_.back().signs.push_back(sign);
    gap_ = {.least_depth = depth_};
  }

  void put_characters(std::u32string_view text, Location where, const SignRow& kind) {
    constexpr char32_t emoji_selector = 0xFE0F;
    for (std::size_t at = 0; at < text.size(); ++at, ++where.column) {
      if (!kind.is_bare && text.substr(at).starts_with(U"\\\\")) ++at, ++where.column;
      if (text[at] != emoji_selector) put({text[at] == '\t' ? U" " : text.substr(at, 1), where}, kind);
    }
  }

  void begin_line(Tokens line) {
    if (std::ranges::none_of(line, &Token::is_an_item) && line.size() > 1 && gap_.lines_without_cells++ == 0)
      gap_.first_of_them = line.front().where;
  }

  void pass(const Token& token) {
    if (token.kind == Kind::separator) (token.is_a_comma() ? gap_.has_a_comma : gap_.ends_a_statement) = true;
    if (token.kind == Kind::open) brackets_ += token.text;
    if (token.kind == Kind::close && !brackets_.empty()) brackets_.pop_back();
    if (token.is_a_bracket()) go(token.kind == Kind::open ? 1 : -1);
  }

  void go(int deeper) {
    end_row();
    gap_.least_depth = std::min(gap_.least_depth, depth_ += deeper);
  }

  void end_row() { is_open_ = false; }
  Cutting take(Cutting::Kind kind) { return {kind, std::move(rows_), gap_}; }

 private:
  std::vector<SignRow> rows_;
  bool is_open_ = false;
  std::u32string brackets_;
  int depth_ = 0;
  Gap gap_;
};

/// Each with its `line_end`.
std::vector<Tokens> lines_in(Tokens tokens) {
  std::vector<Tokens> lines;
  for (auto first = tokens.begin(); first != tokens.end(); first = lines.back().end())
    lines.emplace_back(first, std::ranges::find(first, tokens.end(), Kind::line_end, &Token::kind) + 1);
  return lines;
}

/// As `[1] * 9` does, which stands for more cells than it shows.
bool multiplies(Tokens line) {
  const auto is_a_product = [](const Token& one, const Token& next) {
    return ((one.kind == Kind::close || one.kind == Kind::string) && next.kind == Kind::word &&
            next.text.starts_with('*')) ||
           (one.kind == Kind::word && one.text.ends_with('*') && next.kind == Kind::open);
  };
  return std::ranges::adjacent_find(line, is_a_product) != line.end();
}

/// The part of a line that holds its cells, without such words as `row[3] =`, `new int[]` or `100 DATA`.
Tokens cells_in(Tokens line) {
  const auto is_a_bracket = std::mem_fn(&Token::is_a_bracket);
  const auto first_comma = std::ranges::find_if(line, &Token::is_a_comma);
  if (first_comma == line.end() || multiplies(line)) return line;
  const auto first = std::find_if(std::reverse_iterator(first_comma), line.rend(), is_a_bracket).base();
  const auto end = std::find_if(first_comma, line.end(), is_a_bracket);
  if (end == line.end()) {
    const bool has_a_label = first == line.begin() && first_comma->depth == 0 && first_comma - line.begin() > 1 &&
                             line[0].kind == Kind::word && !line[0].text.starts_with('#');
    return has_a_label ? Tokens(first_comma - 1, end) : line;
  }
  const bool is_the_only_list = first != line.begin() && first[-1].kind == Kind::open && end->kind == Kind::close &&
                                std::none_of(std::find_if(end, line.end(), std::mem_fn(&Token::is_a_comma)), line.end(),
                                             std::mem_fn(&Token::is_an_item));
  return is_the_only_list ? Tokens(first, end) : line;
}

/// Outside brackets an empty cell is a blank, as a spreadsheet saves it.
Cutting cut_into_items(const std::vector<Tokens>& lines, Cutting::Kind kind) {
  RowList rows;
  for (const Tokens line : lines) {
    rows.begin_line(line);
    const Tokens cells = cells_in(line);
    const Kind between = std::ranges::count(line, Kind::separator, &Token::kind) > 0 ? Kind::separator : Kind::tab;
    bool is_cell_empty = line.size() > 1;
    bool follows_an_item = false;
    for (const Token& token : line) {
      const bool ends_a_cell = token.depth == 0 && (token.kind == between || token.kind == Kind::line_end);
      if (&token >= cells.data() && &token <= &cells.back() && (token.is_an_item() || (ends_a_cell && is_cell_empty)))
        rows.put({token.is_an_item() && !token.text.empty() ? token.text : U" ", token.where},
                 {.is_bare = token.depth == 0});
      if (token.kind == Kind::close && token.depth > 0 && &token == &line[1] && line[0].kind == Kind::open)
        rows.put({token.text, token.where}, {.is_code = true});
      if (ends_a_cell || token.kind != Kind::tab)
        is_cell_empty = (std::exchange(follows_an_item, token.is_an_item()) || is_cell_empty) && ends_a_cell;
      if (token.kind == Kind::line_end && (kind == Cutting::Kind::items || token.depth == 0)) rows.end_row();
      rows.pass(token);
    }
  }
  return rows.take(kind);
}

/// Calls `take(part, where, is_marked)` for each part of a line, which one of the `marks` ends unless it is the last.
template <class Take>
void for_each_part(std::u32string_view line, Location where, std::span<const std::u32string_view> marks, Take take) {
  std::size_t first = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    const auto mark = std::ranges::find_if(marks, [&](auto each) { return line.substr(at).starts_with(each); });
    if (mark == marks.end() && at < line.size()) continue;
    take(line.substr(first, at - first), Location{where.line, where.column + static_cast<int>(first)},
         mark != marks.end());
    if (mark != marks.end()) at += mark->size() - 1;
    first = at + 1;
  }
}

Cutting cut_into_strings(const std::vector<Tokens>& lines) {
  constexpr std::array<std::u32string_view, 2> line_ends{U"\\r", U"\\n"};
  const auto has_cells = [](const Token& token) {
    return token.kind == Kind::string && !token.text.empty() && !(&token)[1].text.starts_with(':');
  };
  RowList rows;
  for (const Tokens line : lines) {
    rows.begin_line(line);
    const auto strings = multiplies(line) ? 0 : std::ranges::count_if(line, has_cells);
    for (const Token& token : line) {
      if (strings == 0 && token.is_an_item()) {
        rows.put_characters(token.text.empty() ? U"'" : token.text, token.where, {.is_code = true});
      } else if (has_cells(token)) {
        for_each_part(token.text, token.where, line_ends, [&](auto part, Location where, bool is_marked) {
          rows.put_characters(part, where, {});
          if (is_marked) rows.end_row();
        });
      }
      // Two strings that are joined on a line are the halves of a row.
      if (token.kind == Kind::line_end || strings > 2 || (strings > 0 && token.is_a_comma())) rows.end_row();
      rows.pass(token);
    }
  }
  return rows.take(Cutting::Kind::strings);
}

/// The lines may be those of one long string.
Cutting cut_into_lines(std::u32string_view text) {
  constexpr std::array<std::u32string_view, 3> long_quotes{U"\"\"\"", U"\'\'\'", U"`"};
  RowList rows;
  int number = 0;
  int deeper = 1;
  for_each_part(text, {}, std::array<std::u32string_view, 1>{U"\n"}, [&](auto line, Location, bool) {
    line = line.substr(0, line.find(U" // "));
    for_each_part(line, {++number, 1}, long_quotes, [&](std::u32string_view part, Location where, bool is_marked) {
      if (part.size() == line.size() || part.find_first_not_of(U" \t") != std::u32string_view::npos)
        rows.put_characters(part, where, {.is_bare = true});
      rows.end_row();
      if (is_marked) rows.go(std::exchange(deeper, -deeper));
    });
  });
  return rows.take(Cutting::Kind::characters);
}

}  // namespace

std::size_t SignRow::width() const {
  std::size_t end = signs.size();
  while (is_bare && end > 0 && signs[end - 1].is_blank()) --end;
  return end;
}

std::size_t SignRow::leading_blanks() const {
  return static_cast<std::size_t>(std::ranges::find_if_not(signs, &PlacedSign::is_blank) - signs.begin());
}

std::vector<Cutting> cuttings_of(std::u32string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  const std::vector<Tokens> lines = lines_in(tokens);
  std::vector<Cutting> cuttings;
  for (const auto kind : {Cutting::Kind::lists, Cutting::Kind::items}) cuttings.push_back(cut_into_items(lines, kind));
  cuttings.push_back(cut_into_strings(lines));
  cuttings.push_back(cut_into_lines(text));
  return cuttings;
}

}  // namespace wakka
