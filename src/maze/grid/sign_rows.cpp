#include "maze/grid/sign_rows.hpp"

#include <algorithm>
#include <span>

#include "maze/grid/tokens.hpp"

namespace wakka {
namespace {

using Tokens = std::span<const Token>;

constexpr std::size_t fewest_in_a_list = 3;

/// Gathers rows, and notes where the brackets around several of them close.
class RowList {
 public:
  void add(SignRow row) { rows_.push_back(std::move(row)); }
  void pass(const Token& token) {
    if (token.kind == Token::Kind::open) first_rows_.push_back(rows_.size());
    if (token.kind != Token::Kind::close || first_rows_.empty()) return;
    if (rows_.size() - first_rows_.back() >= fewest_in_a_list) rows_.back().ends_a_list = true;
    first_rows_.pop_back();
  }
  std::vector<SignRow> take() { return std::move(rows_); }

 private:
  std::vector<SignRow> rows_;
  std::vector<std::size_t> first_rows_;  ///< Of each bracket that is open.
};

PlacedSign sign_of(const Token& item) { return {item.text.empty() ? U" " : item.text, item.where}; }

SignRow characters_of(std::u32string_view text, Location where, bool is_in_code) {
  constexpr char32_t emoji_selector = 0xFE0F;
  SignRow row{.is_in_code = is_in_code};
  for (std::size_t at = 0; at < text.size(); ++at, ++where.column) {
    if (is_in_code && text.substr(at).starts_with(U"\\\\")) ++at, ++where.column;
    if (text[at] != emoji_selector) row.signs.push_back({text[at] == '\t' ? U" " : text.substr(at, 1), where});
  }
  return row;
}

/// The items of each innermost pair of brackets.
Cutting cut_by_brackets(Tokens tokens) {
  RowList rows;
  std::optional<SignRow> row;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::open) row = SignRow{.is_in_code = true};
    if (token.is_an_item() && row) row->signs.push_back(sign_of(token));
    if (token.kind == Token::Kind::close && row && row->signs.size() >= fewest_in_a_list) rows.add(std::move(*row));
    if (token.kind == Token::Kind::close) row.reset();
    rows.pass(token);
  }
  return {rows.take()};
}

std::vector<Tokens> lines_in(Tokens tokens) {
  std::vector<Tokens> lines;
  for (auto first = tokens.begin(); first != tokens.end();) {
    const auto end = std::ranges::find(first, tokens.end(), Token::Kind::line_end, &Token::kind);
    if (end != first) lines.emplace_back(first, end);
    first = end + 1;
  }
  return lines;
}

/// Outside brackets an empty cell is a space, as a spreadsheet saves it.
SignRow items_of(Tokens line, bool rows_end_in_a_separator) {
  const bool by_tabs = std::ranges::count(line, Token::Kind::separator, &Token::kind) == 0;
  SignRow row;
  std::optional<Location> awaited = line.front().where;
  for (const Token& token : line) {
    if (token.kind == Token::Kind::close && !row.signs.empty()) return row;
    if (token.kind == Token::Kind::open) row = {};  // What came before was a declaration.
    if (token.is_an_item()) {
      row.signs.push_back(sign_of(token));
      row.is_in_code = token.depth > 0;
    }
    const bool parts_cells = token.kind == (by_tabs ? Token::Kind::tab : Token::Kind::separator) && token.depth == 0;
    if (parts_cells && awaited) row.signs.push_back({U" ", *awaited});
    if (parts_cells || token.kind != Token::Kind::tab)
      awaited = parts_cells ? std::optional(token.where) : std::nullopt;
  }
  if (awaited && !rows_end_in_a_separator) row.signs.push_back({U" ", *awaited});
  return row;
}

Cutting cut_by_separators(Tokens tokens) {
  const std::vector<Tokens> lines = lines_in(tokens);
  std::ptrdiff_t lead = 0;  // Of the long lines that end in a separator over those that do not.
  for (const Tokens line : lines) {
    if (line.size() > fewest_in_a_list) lead += line.back().is_an_item() ? -1 : 1;
  }
  RowList rows;
  for (const Tokens line : lines) {
    if (std::ranges::any_of(line, &Token::is_an_item)) {
      if (SignRow row = items_of(line, lead > 0); !row.signs.empty()) rows.add(std::move(row));
    }
    for (const Token& token : line) rows.pass(token);
  }
  return {rows.take()};
}

/// Calls `take(part, where)` for each part of a line between the `marks`.
template <class Take>
void for_each_part(std::u32string_view line, Location where, std::span<const std::u32string_view> marks, Take take) {
  std::size_t first = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    const auto mark = std::ranges::find_if(marks, [&](auto each) { return line.substr(at).starts_with(each); });
    if (mark == marks.end() && at < line.size()) continue;
    take(line.substr(first, at - first), Location{where.line, where.column + static_cast<int>(first)});
    if (mark != marks.end()) at += mark->size() - 1;
    first = at + 1;
  }
}

Cutting cut_by_quotes(Tokens tokens) {
  constexpr std::array<std::u32string_view, 2> line_ends{U"\\r", U"\\n"};
  RowList rows;
  for (const Token& token : tokens) {
    rows.pass(token);
    if (token.kind != Token::Kind::string) continue;
    for_each_part(token.text, token.where, line_ends, [&](std::u32string_view part, Location where) {
      if (part.size() >= fewest_in_a_list) rows.add(characters_of(part, where, true));
    });
  }
  return {rows.take(), true};
}

/// The lines may be those of one long string.
Cutting cut_by_lines(std::u32string_view text) {
  constexpr std::array<std::u32string_view, 3> long_quotes{U"\"\"\"", U"\'\'\'", U"`"};
  constexpr std::array<std::u32string_view, 1> line_end{U"\n"};
  const bool is_in_code =
      std::ranges::any_of(long_quotes, [text](auto mark) { return text.find(mark) != std::u32string_view::npos; });
  Cutting cutting{.by_characters = true};
  int number = 0;
  for_each_part(text, {}, line_end, [&](std::u32string_view line, Location /*where*/) {
    for_each_part(line, {++number, 1}, long_quotes, [&](std::u32string_view part, Location where) {
      const std::size_t last = part.find_last_not_of(U" \t");
      const bool is_a_comment = part.starts_with(U"// ");
      if (last != std::u32string_view::npos) part = part.substr(0, last + 1);
      if (!part.empty() && !is_a_comment) cutting.rows.push_back(characters_of(part, where, is_in_code));
    });
  });
  return cutting;
}

}  // namespace

std::vector<Cutting> cuttings_of(std::u32string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  std::vector<Cutting> cuttings;
  for (const auto cut : {cut_by_brackets, cut_by_separators, cut_by_quotes}) cuttings.push_back(cut(tokens));
  cuttings.push_back(cut_by_lines(text));
  return cuttings;
}

}  // namespace wakka
