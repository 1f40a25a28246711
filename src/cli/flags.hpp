#pragma once

// Flags that several commands share.

#include <CLI/CLI.hpp>

#include "agents/bots/bot.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"
#include "maze/reading.hpp"
#include "replay/pattern/pattern_file.hpp"

namespace wakka {

/// A flag that takes a decimal number in a range, and says so if it gets anything else.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Number& value, std::type_identity_t<Number> low,
                        std::type_identity_t<Number> high, const std::string& help) {
  const auto read = [&value, flag, low, high](const std::string& text) {
    const auto number = parse_number<Number>(text);
    if (!number || *number < low || *number > high)
      throw UsageError(flag, " must be a whole number from ", low, " to ", high, ", not ", quote(text));
    value = *number;
  };
  return command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

CLI::Option* add_seed(CLI::App& command, std::uint64_t& seed, const std::string& help);
CLI::Option* add_threads(CLI::App& command, int& threads);

void add_legend(CLI::App& command, Legend& legend);
/// `--legend` and `--furnish`.
void add_reading(CLI::App& command, ReadOptions& options);

/// By whatever links.
bool is_one_of(const Path& file, std::span<const Path> files);

/// GAME and SETUP.
class SetupFlags {
 public:
  void add_to(CLI::App& command);

  /// The flags that were given, on top of `base`. Reads the mazes that are named, and passes on their warnings.
  Setup setup(const Setup& base = {}) const;
  /// The same on top of a pattern's own set-up.
  Setup setup_for(const PatternFile& pattern) const;
  /// Whether `setup` has read a maze from that file.
  bool has_read(const Path& file) const { return is_one_of(file, maze_files_); }
  bool level_given() const { return level_->count() > 0; }
  bool seed_given() const { return seed_->count() > 0; }

 private:
  Setup setup_;
  std::vector<std::string> mazes_;
  ReadOptions reading_;
  mutable std::vector<Path> maze_files_;
  std::vector<std::string> assignments_;
  CLI::Option* game_ = nullptr;
  CLI::Option* level_ = nullptr;
  CLI::Option* lives_ = nullptr;
  CLI::Option* seed_ = nullptr;
};

/// `--bot` and the flags that tune it. Returns the first.
CLI::Option* add_bot_flags(CLI::App& command, BotOptions& bot, std::string_view help);

}  // namespace wakka
