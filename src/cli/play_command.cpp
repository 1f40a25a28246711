#include "app/launch.hpp"
#include "app/screens/main_menu.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"

namespace wakka {
namespace {

struct PlayFlags {
  SetupFlags setup;
  BotOptions bot;
  bool terminal = false;
};

}  // namespace

void add_play_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("play", "Play a game, or watch a bot play it");
  const auto flags = std::make_shared<PlayFlags>();
  flags->setup.add_to(*command);
  command->add_flag("--terminal", flags->terminal, "Play in the terminal");
  CLI::Option* bot = add_bot_flags(*command, flags->bot, "Let a bot play");
  command->callback([flags, bot] {
    Launch launch{.setup = flags->setup.setup(), .seed_given = flags->setup.seed_given()};
    if (bot->count() > 0) launch.bot = flags->bot;
    run_interactively(flags->terminal, [&](Shell& shell) { open_game(shell, launch); });
  });
}

void open_main_menu(bool in_terminal) {
  run_interactively(in_terminal, [](Shell& shell) { shell.open<MainMenu>(); });
}

}  // namespace wakka
