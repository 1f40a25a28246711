#include "cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/message.hpp"
#include "core/user_text.hpp"
#include "platform/console.hpp"

namespace wakka {
namespace {

[[noreturn]] void fail_to_print() { throw Error("cannot write the output: ", std::generic_category().message(errno)); }

/// If even standard error is broken, there is nobody left to tell.
void write_message(std::string_view text) { write_text(stderr, text); }

}  // namespace

void print(std::string_view text) {
  if (!write_text(stdout, text)) fail_to_print();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void say(std::string_view message) {
  std::string_view prefix = "wakka: ";
  for (const std::string_view line : split(trim_end(message), '\n'))
    write_message(concat(std::exchange(prefix, ""), printable(line), '\n'));
}

void ProgressLine::show(std::string_view text) {
  on_screen_ = is_terminal(stderr);
  next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(on_screen_ ? 100 : 5000);
  // A line that wrapped could not be written over.
  write_message(on_screen_ ? concat("\r\x1B[K\x1B[?7l", text, "\x1B[?7h") : concat(text, '\n'));
}

void ProgressLine::show(std::string_view what, std::int64_t done, std::int64_t total) {
  if (due())
    show(concat(what, ' ', grouped(done), " of ", grouped(total), " (", done * 100 / std::max<std::int64_t>(total, 1),
                "%)"));
}

void ProgressLine::clear() {
  if (std::exchange(on_screen_, false)) write_message("\r\x1B[K");
}

}  // namespace wakka
