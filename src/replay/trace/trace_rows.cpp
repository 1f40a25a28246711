#include "replay/trace/trace_rows.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/user_text.hpp"

namespace wakka {
namespace {

constexpr std::string_view separators = "\t,;";

bool ends_a_word(char character) {
  return character == '\t' || character == ',' || character == ';' || character == ' ' || character == '"';
}

std::string_view unquoted(std::string_view cell) {
  const auto pads = [](char character) { return character == ' ' || character == '\t' || character == '"'; };
  while (!cell.empty() && pads(cell.front())) cell.remove_prefix(1);
  while (!cell.empty() && pads(cell.back())) cell.remove_suffix(1);
  return cell;
}

/// An empty cell keeps its place. With a space for the separator, any run of separators parts two cells.
void split_row(std::string_view row, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  bool in_quotes = false;
  std::size_t first = 0;
  for (std::size_t at = 0; at <= row.size(); ++at) {
    if (at < row.size()) {
      // A quote in the middle of a cell is only a character.
      if (row[at] == '"') in_quotes = !in_quotes && (at == first || row[at - 1] == '"' || row[at - 1] == ' ');
      const bool parts = separator == ' ' ? ends_a_word(row[at]) && row[at] != '"' : row[at] == separator;
      if (in_quotes || !parts) continue;
    }
    if (separator != ' ' || at > first) cells.push_back(unquoted(row.substr(first, at - first)));
    first = at + 1;
  }
}

/// A spreadsheet that took a whole line for one cell saves it in quotes.
std::string_view without_outer_quotes(std::string_view row) {
  if (!row.starts_with('"')) return row;
  const std::size_t closing = row.find('"', 1);
  const bool is_one_cell = closing != std::string_view::npos && first_word(row.substr(closing)).empty();
  return is_one_cell ? row.substr(1, closing - 1) : row;
}

std::optional<Input> stick_from(std::string_view cell) {
  if (cell == "-") return Input::none;
  const auto way = cell.size() == 1 ? direction_from(cell.front()) : std::nullopt;
  return way ? std::optional(push(way)) : std::nullopt;
}

}  // namespace

std::string_view first_word(std::string_view line) {
  const auto first = std::ranges::find_if_not(line, ends_a_word);
  return {first, std::find_if(first, line.end(), ends_a_word)};
}

bool begins_with_spreadsheet_error(std::string_view line) {
  const std::string_view word = first_word(line);
  if (word == "#N/A" || word == "#NV") return true;
  // A column that is too narrow for its number is copied as a row of these.
  if (word.find_first_not_of('#') == std::string_view::npos) {
    const std::string_view rest = line.substr(line.find(word) + word.size());
    return word.size() > 1 && stick_from(first_word(rest)).has_value();
  }
  return word.size() > 3 && word == upper_case(word) && (word.ends_with('!') || word.ends_with('?'));
}

RowReader::Columns RowReader::columns_among(const std::vector<std::string_view>& names) const {
  Columns columns{.count = names.size()};
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string name = lower_case(names[column]);
    if (name == "stick") columns.sticks.push_back(column);
    if ((name == "frame" || name == "pass") && !columns.number) columns.number = column;
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      if (seated_ghosts_[ghost] && name == ghost_stick_column(ghost)) columns.ghost_sticks[ghost] = column;
    }
  }
  return columns;
}

RowReader::RowReader(std::string_view column_names, std::bitset<max_ghosts> seated_ghosts)
    : seated_ghosts_(seated_ghosts) {
  column_names = without_outer_quotes(column_names);
  split_row(column_names, ' ', cells_);
  by_cell_ = by_word_ = columns_among(cells_);
  if (by_word_.sticks.empty())
    throw Error("expected the column names, one of them 'stick', but found ", quote(join(cells_, " ")));
  for (const char separator : separators) {
    split_row(column_names, separator, cells_);
    const Columns columns = columns_among(cells_);
    if (columns.sticks.empty() || (columns.count == 1 && by_word_.count == 1)) continue;
    separator_ = separator;
    by_cell_ = columns;
    return;
  }
}

std::string_view RowReader::stick_cell(const Columns& columns) const {
  return columns.sticks.front() < cells_.size() ? cells_[columns.sticks.front()] : "";
}

Input RowReader::stick_under(std::size_t column, std::string_view name) const {
  if (column >= cells_.size()) throw Error("the row ends before its ", name, " column");
  const std::string_view cell = cells_[column];
  if (cell.empty()) throw Error("the ", name, "'s cell is empty; write - for a stick at rest");
  const std::optional<Input> stick = stick_from(cell);
  if (!stick) throw Error("the ", name, " must be U, L, D, R or -, not ", quote(cell));
  return *stick;
}

TraceRow RowReader::row_by(const Columns& columns) const {
  const Input stick = stick_under(columns.sticks.front(), "stick");
  for (const std::size_t column : columns.sticks) {
    if (column < cells_.size() && stick_from(cells_[column]) != stick)
      throw Error("two columns are named 'stick', and they differ here");
  }
  Inputs sticks = stick;
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    if (const auto column = columns.ghost_sticks[ghost])
      sticks.set(seat_of_ghost(ghost), stick_under(*column, ghost_stick_column(ghost)));
  }
  return {sticks, columns.number && *columns.number < cells_.size() ? cells_[*columns.number] : ""};
}

/// Nearly every row begins with its number, a separator, its stick and another, and the rest need not be looked at.
std::optional<TraceRow> RowReader::read_usual(std::string_view row) const {
  if (seated_ghosts_.any() || by_cell_.number != 0 || by_cell_.sticks.size() != 1 || by_cell_.sticks.front() != 1)
    return std::nullopt;
  const auto digits = static_cast<std::size_t>(
      std::ranges::find_if(row, [](char each) { return each < '0' || each > '9'; }) - row.begin());
  const std::string_view rest = row.substr(digits);
  if (digits == 0 || rest.size() < 2 || rest[0] != separator_ || (rest.size() > 2 && rest[2] != separator_))
    return std::nullopt;
  const std::optional<Input> stick = stick_from(rest.substr(1, 1));
  return stick ? std::optional(TraceRow{*stick, row.substr(0, digits)}) : std::nullopt;
}

TraceRow RowReader::read(std::string_view row) {
  if (const auto usual = read_usual(row)) return *usual;
  row = without_outer_quotes(row);
  char separator = separator_;
  if (separator == ' ' || row.find(separator) == std::string_view::npos) {  // It may be typed otherwise than the names.
    const auto own = std::ranges::find_first_of(row, separators);
    separator = own == row.end() ? ' ' : *own;
  }
  split_row(row, separator, cells_);
  if (separator == ' ') return row_by(by_word_);
  if (cells_.size() == by_cell_.count) return row_by(by_cell_);

  // The row has more or fewer cells than there are names, so its empty ones may only be there to line it up.
  const std::optional<Input> by_cell = stick_from(stick_cell(by_cell_));
  split_row(row, ' ', cells_);
  if (const auto by_word = stick_from(stick_cell(by_word_)); by_word && cells_.size() == by_word_.count) {
    if (by_cell && by_cell != by_word)
      throw Error("the row does not have one cell for each column, so it is unclear which is the stick");
    return row_by(by_word_);
  }
  split_row(row, separator, cells_);
  return row_by(by_cell_);
}

}  // namespace wakka
