#include "cli/program.hpp"

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/interactive.hpp"
#include "cli/output.hpp"
#include "cli/self_description.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace wakka {
namespace {

/// Leaves out the lists of flags that a flag needs or excludes, which crowd out what it does.
class ShortFormatter : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string all = Formatter::make_option_opts(option);
    return all.substr(0, std::min(all.find(" Needs:"), all.find(" Excludes:")));
  }
};

std::string commands_of(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::App* below : command.get_subcommands({})) names.push_back(below->get_name());
  return join(names, ", ");
}

void parse_and_run(CLI::App& program, int count, const char* const* arguments) {
  try {
    program.parse(count, arguments);
    const auto file = program["FILE"]->as<std::string>();
    if (program.get_subcommands().empty()) open_main_menu(program.count("--terminal") > 0, file);
  } catch (const CLI::Success& request) {  // For the help or the version.
    std::ostringstream text;
    program.exit(request, text);
    print(text.str());
  } catch (const CLI::ParseError& error) {
    std::string command = "wakka";
    const CLI::App* at = &program;
    while (!at->get_subcommands().empty()) {
      at = at->get_subcommands().front();
      command += ' ' + at->get_name();
    }
    if (at != &program && !at->get_subcommands({}).empty())
      throw UsageError(at->get_name(), " needs one of its commands: ", commands_of(*at), "; see '", command,
                       " --help'");
    throw UsageError(printable(error.what()), "; see '", command, " --help'");
  }
}

}  // namespace

int run_program(int count, const char* const* arguments) {
  prepare_standard_streams();
  try {
    CLI::App program("Four maze-chase games on one exact engine. With no command, opens the menu.", "wakka");
    program.formatter(std::make_shared<ShortFormatter>());
    program.set_version_flag("--version", "wakka " WAKKA_VERSION);
    program.add_flag("--terminal")->description("Open the menu in the terminal");
    add_language_flag(program);
    const auto exists = [&program](const std::string& name) {
      if (!file_exists(name))
        throw UsageError("there is no command or file ", quote(name), "; the commands are ", commands_of(program),
                         ", and 'wakka --help' says more");
      return std::string();
    };
    CLI::Option* file = program.add_option("FILE")
                            ->description("A replay, maze, series, pattern or backup to open")
                            ->type_name("")
                            ->check(exists);
    program.require_subcommand(0, 1);
    add_play_command(program);
    add_learn_command(program);
    add_stats_command(program);
    add_run_command(program);
    add_serve_command(program);
    add_solve_command(program);
    add_pattern_command(program);
    add_trace_command(program);
    add_replay_command(program);
    add_maze_command(program);
    add_backup_commands(program);
    add_bench_command(program);
    for (CLI::App* command : program.get_subcommands({})) command->excludes(file);
    // These two serve the package's own files, and are not public.
    const std::vector<std::string> words(arguments + std::min(count, 1), arguments + count);
    if (!words.empty() && words[0] == "__man") {
      print(man_page(program));
    } else if (!words.empty() && words[0] == "__complete") {
      print(completions(program, std::span(words).subspan(1)));
    } else if (words == std::vector<std::string>{"help"} && !file_exists("help")) {
      print(program.help());
    } else {
      parse_and_run(program, count, arguments);
    }
    flush_output();
    return 0;
  } catch (const FailedCheck&) {
    return 1;
  } catch (const UsageError& error) {
    say(error.what());
    return 2;
  } catch (const std::exception& error) {
    say(error.what());
    return 1;
  }
}

}  // namespace wakka
