#include "cli/output.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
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

void commit_output(FileWriter& file, bool keep_old) {
  if (keep_old && holds_data(file.path())) {
    const Path kept = file.commit_and_keep_old();
    say(concat("the old ", display_name(file.path()), " was moved aside to ", display_name(kept)));
  } else {
    file.commit();
  }
}

void write_output(const Path& path, std::string_view bytes, bool keep_old) {
  FileWriter file(path);
  file.write(bytes);
  commit_output(file, keep_old);
}

std::string json_line(const Result& result) {
  nlohmann::ordered_json object{{"game", result.game},
                                {"seed", result.seed},
                                {"ticks", result.counters.ticks},
                                {"play_ticks", result.counters.play_ticks},
                                {"score", result.status.score},
                                {"level", result.status.level},
                                {"levels_cleared", result.counters.levels_cleared},
                                {"lives", result.status.lives},
                                {"deaths", result.counters.deaths},
                                {"outcome", name_of(result.outcome)}};
  if (result.contest)
    object["scores"] = std::vector(result.contest->all_scores().begin(), result.contest->all_scores().end());
  return object.dump() + '\n';
}

std::string sentence_for(const Result& result) {
  std::string outcome(name_of(result.outcome));
  std::ranges::replace(outcome, '_', ' ');
  if (const std::optional<Contest>& contest = result.contest) {
    return fmt::format("{} seed {}: scores {}, {}, {}, {}\n", result.game, result.seed,
                       join(contest->all_scores(), " and "), counted(result.counters.deaths, "death"),
                       counted(result.counters.ticks, "tick"), outcome);
  }
  return fmt::format("{} seed {}: {}, level {}, {} cleared, {}, {}, {}\n", result.game, result.seed,
                     counted(result.status.score, "point"), result.status.level, result.counters.levels_cleared,
                     counted(result.counters.deaths, "death"), counted(result.counters.ticks, "tick"), outcome);
}

void ProgressLine::show(std::string_view text) {
  on_screen_ = is_terminal(stderr);
  next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(on_screen_ ? 100 : 5000);
  write_message(on_screen_ ? concat("\r\x1B[K", text) : concat(text, '\n'));
}

void ProgressLine::show(std::string_view what, std::int64_t done, std::int64_t total) {
  if (due())
    show(fmt::format("{} {} of {} ({}%)", what, with_commas(done), with_commas(total),
                     done * 100 / std::max<std::int64_t>(total, 1)));
}

void ProgressLine::clear() {
  if (std::exchange(on_screen_, false)) write_message("\r\x1B[K");
}

}  // namespace wakka
