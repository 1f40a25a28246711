#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "replay/setup_text.hpp"
#include "replay/trace/trace.hpp"

namespace wakka {
namespace {

constexpr std::size_t longest_line = 128 * std::size_t{1024};  // Room for the largest maze.
constexpr std::size_t longest_row = 512;

Error too_long() { return Error("the trace is longer than ", recording_limit_text()); }
Error too_much_skipped() { return Error("more than ", text_limit.text(), " of header, comments and blank lines"); }

/// A spreadsheet may have made it "1,200", "1.200" or "7.0".
std::optional<std::int64_t> row_number(std::string_view cell) {
  if (const auto plain = parse_number<std::int64_t>(cell)) return plain;
  if (cell.size() > 2 && (cell.ends_with(".0") || cell.ends_with(",0"))) cell.remove_suffix(2);
  std::string digits(cell);
  std::erase_if(digits,
                [](char character) { return std::string_view(",.' ").find(character) != std::string_view::npos; });
  return parse_number<std::int64_t>(digits);
}

}  // namespace

std::string TraceReader::at_line(std::int64_t line, std::string_view message) const {
  return concat(source_, ':', line, ": ", message);
}

void TraceReader::feed(std::string_view bytes) {
  bytes_read_ += std::ssize(bytes);
  read_text(decoder_.feed(bytes));
  // The decoder drops byte order marks, and a small compressed file can hold gigabytes of them.
  if (bytes_read_ >
      8 * (bytes_in_rows_ + skipped_bytes_ + std::ssize(unread_)) + static_cast<std::int64_t>(text_limit.bytes()))
    throw Error(at_line(line_number_ + 1, too_much_skipped().what()));
}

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
  if (last_number_ && !unnumbered_row_.empty()) throw Error(unnumbered_row_);
  if (stated_rows_ && stated_rows_ != std::ssize(trace_.sticks)) {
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
  } else {
    rows_.emplace(line);
  }
}

void TraceReader::read_header(std::string_view text) {
  const auto field = parse_field(text.substr(0, text.find_last_not_of("\t ,;\"") + 1));
  if (!field) return;
  Setup& setup = trace_.setup;
  const std::string value = lower_case(field->value);
  read_setup_field(setup, *field);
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
  bytes_in_rows_ += std::ssize(line) + 1;
  const TraceRow row = rows.read(line);
  if (rows.has_numbers()) check_number(row.number);
  trace_.sticks.push_back(row.stick);
}

/// Rows play in the file's order, whatever their numbers. But those show a row that is none, and rows that are gone.
void TraceReader::check_number(std::string_view cell) {
  const std::optional<std::int64_t> number = row_number(cell);
  if (!number) {
    if (unnumbered_row_.empty())
      unnumbered_row_ =
          at_line(line_number_,
                  concat(quote(cell), " is not a frame's number; if the row holds units or notes, begin it with '# '"));
    return;
  }
  if (last_number_ && (*number <= *last_number_ || *number - 1 != *last_number_) && trace_.warnings.empty()) {
    trace_.warnings.push_back(at_line(line_number_, concat("warning: frame ", *number, " follows frame ", *last_number_,
                                                           "; each row is played as one frame, in the file's order")));
  }
  last_number_ = number;
}

TraceInput read_trace(std::string_view bytes, std::string source) {
  TraceReader reader(std::move(source));
  reader.feed(bytes);
  return reader.finish();
}

}  // namespace wakka
