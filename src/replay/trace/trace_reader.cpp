#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "platform/files.hpp"
#include "replay/setup_text.hpp"
#include "replay/trace/trace.hpp"

namespace wakka {
namespace {

constexpr std::size_t longest_line = 128 * std::size_t{1024};  // Room for the largest maze.
constexpr std::size_t longest_row = 512;

/// Looks in short windows, so that a file with only one kind of line end is not searched through for the other.
std::size_t line_length(std::string_view text) {
  constexpr std::size_t window = 256;
  for (std::size_t first = 0; first < text.size(); first += window) {
    const std::string_view part = text.substr(first, window);
    const std::size_t feed = part.find('\n');
    const std::size_t end = std::min(feed, part.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return first + end;
  }
  return text.size();
}

/// The `n`th field of a row. Spreadsheets save with commas, semicolons and quotes in place of tabs.
std::string_view field_of(std::string_view row, std::size_t n) {
  const auto separates = [](char character) {
    return character == '\t' || character == ' ' || character == ',' || character == ';' || character == '"';
  };
  for (auto end = row.begin();; --n) {
    const auto first = std::find_if_not(end, row.end(), separates);
    end = std::find_if(first, row.end(), separates);
    if (n == 0 || first == end) return {first, end};
  }
}

}  // namespace

void TraceReader::fail(std::string_view why) const { throw Error(source_, ':', line_number_, ": ", why); }

/// A blank line after each row is harmless; gigabytes of them from a small compressed file are not.
void TraceReader::check_skipped_bytes() const {
  if (skipped_bytes_ > static_cast<std::int64_t>(text_limit.bytes()) + 4 * std::ssize(trace_.sticks))
    fail("more than the limit of 1 MiB of header, comments and blank lines");
}

void TraceReader::feed(std::string_view bytes) {
  if (bytes.empty()) return;
  if (!utf16_) {
    utf16_ = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    bytes.remove_prefix(*utf16_ ? 2 : 0);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  }
  unread_ += bytes;
  if (*utf16_) {  // All that matters in a trace is ASCII, where every second byte is zero.
    const std::size_t zeros = std::erase(unread_, '\0');
    skipped_bytes_ += static_cast<std::int64_t>(zeros - std::min(zeros, (bytes.size() + 1) / 2));
    check_skipped_bytes();
  }
  std::string_view rest = unread_;
  while (true) {
    const std::size_t end = line_length(rest);
    if (end > longest_line) fail("a line is longer than the limit of 128 KiB; is this a trace?");
    if (end == rest.size() || rest.substr(end) == "\r") break;
    read_line(rest.substr(0, end));
    rest.remove_prefix(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  unread_.erase(0, unread_.size() - rest.size());
}

TraceInput TraceReader::finish() {
  read_line(trim_end(unread_));
  if (!stick_column_) throw Error(source_, ": there is no line of column names with 'stick' in it; is this a trace?");
  try {
    return {Game(trace_.setup).setup(), std::move(trace_.sticks)};
  } catch (const Error& error) {
    throw Error(source_, ": in the header, ", error.what());
  }
}

void TraceReader::read_line(std::string_view line) {
  ++line_number_;
  const std::string_view first = field_of(line, 0);
  const bool is_row = stick_column_ && !first.empty() && !first.starts_with('#') && first != "\x1A";
  if (is_row) {
    read_row(line);
    return;
  }
  skipped_bytes_ += std::ssize(line) + 1;
  check_skipped_bytes();
  if (first.empty() || stick_column_) return;
  if (first.starts_with('#')) {
    read_header(line.substr(line.find('#') + 1));
  } else {
    read_column_names(line);
  }
}

void TraceReader::read_header(std::string_view text) {
  const auto field = parse_field(text.substr(0, text.find_last_not_of("\t ,;\"\r") + 1));
  if (!field) return;
  Setup& setup = trace_.setup;
  const std::string value = lower_case(field->value);
  try {
    read_setup_field(setup, *field);
    if (field->key == "clock" || field->key == "skill") setup.options[field->key] = value;
    if (field->key == "rules" && value != "faithful" && value != "repaired")
      throw Error("rules must be faithful or repaired, not ", quote(value));
    if (field->key == "rules") setup.options["faithful"] = value == "faithful" ? "true" : "false";
    if ((field->key == "frames" || field->key == "passes") && parse_number<std::int64_t>(value) > max_recorded_ticks) {
      throw Error("the trace is longer than the limit of 24 hours");
    }
  } catch (const Error& error) {
    fail(error.what());
  }
}

void TraceReader::read_column_names(std::string_view line) {
  const std::string names = lower_case(line.substr(0, 2 * longest_row));
  for (std::size_t column = 0; !field_of(names, column).empty(); ++column) {
    if (field_of(names, column) == "stick") stick_column_ = column;
  }
  if (!stick_column_) fail(concat("expected the column names, one of them 'stick', but found ", quote(line)));
}

void TraceReader::read_row(std::string_view line) {
  if (std::ssize(trace_.sticks) == max_recorded_ticks) fail("the trace is longer than the limit of 24 hours");
  if (line.size() > longest_row) fail("a row is longer than the limit of 512 characters");
  const std::string_view stick = field_of(line, stick_column_.value_or(0));
  const auto way = stick.size() == 1 ? direction_from(stick.front()) : std::nullopt;
  if (stick.empty()) fail("the row ends before its stick column");
  if (!way && stick != "-") fail(concat("the stick must be U, L, D, R or -, not ", quote(stick)));
  trace_.sticks.push_back(push(way));
}

TraceInput read_trace(std::string_view bytes, std::string source) {
  TraceReader reader(std::move(source));
  reader.feed(bytes);
  return reader.finish();
}

}  // namespace wakka
