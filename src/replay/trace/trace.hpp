#pragma once

// A trace is a game as text: `# key: value` lines, a line of column names, and a row for each tick.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/recording/replay_file.hpp"

namespace wakka {

/// All of a trace that decides the game.
struct TraceInput {
  Setup setup;
  std::vector<Input> sticks;
};

/// Reads a trace piece by piece, so that a long one never has to be in memory.
class TraceReader {
 public:
  /// `source` names the file in errors.
  explicit TraceReader(std::string source) : source_(std::move(source)) {}

  void feed(std::string_view bytes);
  TraceInput finish();

 private:
  void read_line(std::string_view line);
  void read_header(std::string_view text);
  void read_column_names(std::string_view line);
  void read_row(std::string_view line);
  void check_skipped_bytes() const;
  [[noreturn]] void fail(std::string_view why) const;

  std::string source_;
  std::string unread_;
  std::optional<bool> utf16_;
  std::int64_t line_number_ = 0;
  std::int64_t skipped_bytes_ = 0;
  std::optional<std::size_t> stick_column_;
  TraceInput trace_;
};

TraceInput read_trace(std::string_view bytes, std::string source);

/// Plays the sticks, and hands out the resulting trace in pieces. It stops at game over.
void write_trace(const TraceInput& input, const std::function<void(std::string_view)>& write);

}  // namespace wakka
