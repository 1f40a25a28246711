#include "cli/self_description.hpp"
#include "core/text.hpp"

namespace wakka {
namespace {

constexpr std::string_view closing_sections = R"(.SH EXIT STATUS
0 done, 1 bad input or a failed check, 2 wrong usage.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off in the terminal.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/wakka/settings.toml
The settings; by default below ~/.config.
.TP
.I $XDG_DATA_HOME/wakka/
Scores, replays, mazes and patterns; by default below ~/.local/share.
.SH SEE ALSO
The manual is in share/doc/wakka/ below the folder that the program is installed in.
)";

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char character : trim_end(text)) {
    if (character == '\n') {
      escaped += "\n.br\n\\&";
    } else {
      escaped += character == '-' ? "\\-" : concat(character);
    }
  }
  return escaped + '\n';
}

std::string describe(const CLI::App& command, const std::string& name) {
  std::string page;
  std::string usage = name;
  std::string flags;
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr() && name != "wakka") continue;
    const std::string label(
        trim(concat(option->get_name(), ' ', option->get_items_expected_max() > 0 ? option->get_type_name() : "")));
    if (option->get_positional() || option->get_required())
      usage += option->get_required() ? concat(' ', label) : concat(" [", label, ']');
    flags += concat(".TP\n.B ", roff(label), roff(option->get_description()));
  }
  if (!flags.empty()) page = concat(".SS ", roff(usage), roff(command.get_description()), flags);
  for (const CLI::App* below : command.get_subcommands({}))
    page += describe(*below, concat(name, ' ', below->get_name()));
  return page;
}

}  // namespace

std::string man_page(const CLI::App& program) {
  return concat(".TH WAKKA 6 \"\" \"wakka " WAKKA_VERSION "\"\n.nh\n.ad l\n.SH NAME\nwakka \\- four maze-chase games\n",
                ".SH SYNOPSIS\n.B wakka\n[COMMAND] [OPTIONS]\n.br\n.B wakka\nFILE\n.SH COMMANDS\n",
                describe(program, "wakka"), ".SH OPTIONS OF THE GAMES\n.nf\n",
                roff(program.get_subcommand("play")->get_footer()), ".fi\n", closing_sections);
}

}  // namespace wakka
