#pragma once

// Flags that several commands share.

#include <CLI/CLI.hpp>

#include "agents/bots/bot.hpp"
#include "cli/output_file.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"
#include "maze/files/reading.hpp"
#include "platform/folders.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/recording/replay_file.hpp"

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

/// A flag or a word that names a command's output, and `--force`. Returns the first.
CLI::Option* add_output(CLI::App& command, const std::string& flag, OutputFile& output, const std::string& help);

/// Says so if its recording was cut off.
Replay read_named_replay(const Path& file);

/// GAME and SETUP.
class SetupFlags {
 public:
  void add_to(CLI::App& command);

  /// The flags that were given, on top of `base`. Reads the mazes that are named, and passes on their warnings.
  Setup setup(const Setup& base = {}) const;
  /// The same on top of a pattern's own set-up.
  Setup setup_for(const PatternFile& pattern) const;
  bool names_one_maze() const { return mazes_.size() == 1 && !is_folder(mazes_.front()); }
  bool furnishes() const { return reading_.furnishes; }
  /// Takes the place of the maze that was named.
  void use(MazePtr maze) { setup_.mazes = {std::move(maze)}; }
  bool level_given() const { return level_->count() > 0; }
  bool seed_given() const { return seed_->count() > 0; }

 private:
  Setup setup_;
  std::vector<std::string> mazes_;
  ReadOptions reading_;
  std::vector<std::string> assignments_;
  CLI::Option* game_ = nullptr;
  CLI::Option* level_ = nullptr;
  CLI::Option* lives_ = nullptr;
  CLI::Option* seed_ = nullptr;
};

/// `--bot` and the flags that tune it. Returns the first.
CLI::Option* add_bot_flags(CLI::App& command, BotOptions& bot, std::string_view help);

}  // namespace wakka
