#pragma once

// Results go to standard output; messages and progress go to standard error.

#include <chrono>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace wakka {

/// Ends a command with status 1 when it has already said why.
class FailedCheck : public std::exception {};

/// These throw an `Error` if standard output cannot be written.
void print(std::string_view text);
void flush_output();

/// A message, which may have several lines.
void say(std::string_view message);

/// Says how far long work has come: on one line of a terminal, and now and then in a log.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Whether it is time for another `show`. Quick work shows nothing.
  bool due() const { return std::chrono::steady_clock::now() >= next_; }
  void show(std::string_view text);
  void show(std::string_view what, std::int64_t done, std::int64_t total);
  /// Makes room for other output.
  void clear();

 private:
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(400);
  bool on_screen_ = false;
};

}  // namespace wakka
