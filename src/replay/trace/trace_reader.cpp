#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "replay/seats_text.hpp"
#include "replay/setup_text.hpp"
#include "replay/trace/trace.hpp"

namespace wakka {
namespace {

constexpr std::size_t longest_line = 128 * std::size_t{1024};  // Room for the largest maze.
constexpr std::size_t longest_row = 512;
constexpr std::string_view if_no_frame = "; if the row holds units or notes, begin it with '# '";

Error too_long() { return Error("the trace is longer than ", recording_limit_text()); }
Error too_much_skipped() { return Error("more than ", text_limit.text(), " of header, comments and blank lines"); }

/// A spreadsheet may have made it "1,200", "1.200" or "7.00".
std::optional<std::int64_t> row_number(std::string_view cell) {
  if (const auto plain = parse_number<std::int64_t>(cell)) return plain;
  for (const std::string_view fraction : {".0", ",0", ".00", ",00"}) {
    if (cell.ends_with(fraction)) cell.remove_suffix(fraction.size());
  }
  std::string digits(cell);
  std::erase_if(digits,
                [](char character) { return std::string_view(",.' ").find(character) != std::string_view::npos; });
  return parse_number<std::int64_t>(digits);
}

}  // namespace

std::string TraceReader::at_line(std::int64_t line, std::string_view message) const {
  return concat(source_, ':', line, ": ", message);
}

void TraceReader::feed(std::string_view bytes) { read_text(decoder_.feed(bytes)); }

void TraceReader::read_text(std::string_view text) {
  unread_ += text;
  std::string_view rest = unread_;
  while (true) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    if (end > longest_line)
      throw Error(at_line(line_number_ + 1, "a line is longer than the limit of 128 KiB; is this a trace?"));
    if (end == rest.size()) break;
    ++line_number_;
    try {
      read_line(rest.substr(0, end));
    } catch (const Error& error) {
      throw Error(at_line(line_number_, error.what()));
    }
    rest.remove_prefix(end + 1);
  }
  unread_.erase(0, unread_.size() - rest.size());
}

TraceInput TraceReader::finish() {
  read_text(decoder_.finish() + '\n');
  if (!rows_) throw Error(source_, ": there is no line of column names with 'stick' in it; is this a trace?");
  const bool count_differs = stated_rows_ && stated_rows_ != std::ssize(trace_.sticks);
  if (last_number_ && !unnumbered_row_.empty()) {
    if (count_differs || has_extra_row_) throw Error(unnumbered_row_);
    trace_.warnings.push_back(unnumbered_row_ + ". It is played as a frame");
  }
  if (count_differs) {
    trace_.warnings.push_back(concat(source_, ": warning: the header says ", *stated_rows_,
                                     " frames, but the trace has ", counted(std::ssize(trace_.sticks), "row")));
  }
  try {
    trace_.setup = Game(trace_.setup).setup();
  } catch (const Error& error) {
    throw Error(source_, ": in the header, ", error.what());
  }
  return std::move(trace_);
}

void TraceReader::read_line(std::string_view line) {
  const std::string_view first = first_word(line);
  const bool is_blank = first.empty() || first == "\x1A";
  if (rows_ && !is_blank && !first.starts_with('#')) {
    read_row(*rows_, line);
    return;
  }
  // A blank line after each row is harmless; gigabytes of them from a small compressed file are not.
  skipped_bytes_ += std::ssize(line) + 1;
  if (skipped_bytes_ > static_cast<std::int64_t>(text_limit.bytes()) + 4 * std::ssize(trace_.sticks))
    throw too_much_skipped();
  if (is_blank) return;
  if (rows_) {
    if (begins_with_spreadsheet_error(line))
      throw Error("the row begins with ", quote(first), ", which is a spreadsheet's error; mend that cell");
  } else if (first.starts_with('#')) {
    read_header(line.substr(line.find('#') + 1));
  } else if (!lower_case(first).starts_with("sep=")) {  // Excel's way to name the separator.
    rows_.emplace(line, trace_.setup.versus ? ~std::bitset<max_ghosts>() : trace_.setup.seated_ghosts);
  }
}

void TraceReader::read_header(std::string_view text) {
  const auto field = parse_field(text.substr(0, text.find_last_not_of("\t ,;\"") + 1));
  if (!field) {
    constexpr std::array keys{"game",           "level",       "lives",         "seed",
                              "clock",          "skill",       "rules",         "set",
                              "endless",        "maze",        "seated-ghosts", "take-turns",
                              "versus-players", "versus-bots", "versus-target", "versus-first-runner",
                              "series"};
    const std::string key = lower_case(trim(text.substr(0, text.find_first_of("\t,;"))));
    if (std::ranges::count(keys, key) > 0 && trace_.warnings.size() < keys.size())
      warn(concat("this line has no colon, so it is a comment; write '# ", key, ": VALUE' in one cell"));
    return;
  }
  Setup& setup = trace_.setup;
  const std::string value = lower_case(field->value);
  read_setup_field(setup, *field);
  read_seat_field(setup, *field);
  if (field->key == "clock" || field->key == "skill") setup.options[field->key] = value;
  if (field->key == "rules" && value != "faithful" && value != "repaired")
    throw Error("rules must be faithful or repaired, not ", quote(value));
  if (field->key == "rules") setup.options["faithful"] = value == "faithful" ? "true" : "false";
  if (field->key == "frames" || field->key == "passes") stated_rows_ = row_number(value);
  if (stated_rows_ > max_recorded_ticks) throw too_long();
}

void TraceReader::read_row(RowReader& rows, std::string_view line) {
  if (std::ssize(trace_.sticks) == max_recorded_ticks) throw too_long();
  if (line.size() > longest_row) throw Error("a row is longer than the limit of ", longest_row, " characters");
  TraceRow row;
  try {
    row = rows.read(line);
  } catch (const Error&) {
    if (std::ranges::count(line, '"') % 2 == 1) throw Error("a cell in quotes has a line break in it; take that out");
    if (rows.has_numbers() && line.find_first_of("0123456789") == std::string_view::npos)
      throw Error("the row has no frame's number and no stick", if_no_frame);
    throw;
  }
  if (rows.has_numbers()) check_number(row.number);
  trace_.sticks.push_back(row.sticks);
}

/// Rows play in the file's order, whatever their numbers. But those show a row that is no frame, and rows that are
/// gone.
void TraceReader::check_number(std::string_view cell) {
  const std::optional<std::int64_t> number = row_number(cell);
  if (!number || *number < 0) {
    ++rows_since_a_number_;
    if (unnumbered_row_.empty())
      unnumbered_row_ = at_line(line_number_, concat(quote(cell), " is not a frame's number", if_no_frame));
    return;
  }
  const std::int64_t unnumbered = std::exchange(rows_since_a_number_, 0);
  const std::int64_t left_out = *number - 1 - last_number_.value_or(-1);
  has_extra_row_ = has_extra_row_ || (unnumbered > 0 && left_out == 0);
  if (last_number_ && left_out != unnumbered && !std::exchange(numbers_skip_, true))
    warn(concat("frame ", *number, " follows frame ", *last_number_,
                "; each row is played as one frame, in the file's order"));
  last_number_ = number;
}

void TraceReader::warn(std::string_view message) {
  trace_.warnings.push_back(at_line(line_number_, concat("warning: ", message)));
}

TraceInput read_trace(std::string_view bytes, std::string source) {
  TraceReader reader(std::move(source));
  reader.feed(bytes);
  return reader.finish();
}

}  // namespace wakka
