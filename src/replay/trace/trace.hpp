#pragma once

// A trace is a game as text: `# key: value` lines, a line of column names, and a row for each tick.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_decoder.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/trace/trace_rows.hpp"

namespace wakka {

/// All of a trace that decides the game.
struct TraceInput {
  Setup setup;
  std::vector<Inputs> sticks;
  std::vector<std::string> warnings;  ///< Signs that rows are missing or out of place.
};

/// Reads a trace piece by piece, so that a long one never has to be in memory.
class TraceReader {
 public:
  /// `source` names the file in errors.
  explicit TraceReader(std::string source) : source_(std::move(source)) {}

  void feed(std::string_view bytes);
  TraceInput finish();

 private:
  void read_text(std::string_view text);
  void read_line(std::string_view line);
  void read_header(std::string_view text);
  void read_row(RowReader& rows, std::string_view line);
  void check_number(std::string_view cell);
  void warn(std::string_view message);
  std::string at_line(std::int64_t line, std::string_view message) const;

  std::string source_;
  TextDecoder decoder_;
  std::string unread_;
  std::int64_t line_number_ = 0;
  std::int64_t skipped_bytes_ = 0;
  std::optional<RowReader> rows_;
  std::optional<std::int64_t> stated_rows_;
  std::optional<std::int64_t> last_number_;
  std::int64_t rows_since_a_number_ = 0;
  bool numbers_skip_ = false;
  bool has_extra_row_ = false;  ///< One without a number, where the numbers leave no room for it.
  std::string unnumbered_row_;  ///< What to say of the first, if it turns out to be no frame.
  TraceInput trace_;
};

TraceInput read_trace(std::string_view bytes, std::string source);

/// Plays the sticks, and hands out the resulting trace in pieces. It stops at game over.
void write_trace(const TraceInput& input, const std::function<void(std::string_view)>& write);

}  // namespace wakka
