#include "app/library/rescue.hpp"
#include "app/play/launch.hpp"
#include "app/screens/main_menu.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {
namespace {

struct PlayFlags {
  SetupFlags setup;
  BotOptions bot;
  std::string pattern;
  std::string record;
  bool terminal = false;
  bool practice = false;
};

}  // namespace

void add_play_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("play", "Play a game, practise it, or watch a bot or a pattern play it");
  const auto flags = std::make_shared<PlayFlags>();
  flags->setup.add_to(*command);
  command->add_flag("--terminal", flags->terminal, "Play in the terminal");
  command->add_flag("--practice", flags->practice, "Endless lives, overlays, rewind and slow motion");
  CLI::Option* bot = add_bot_flags(*command, flags->bot, "Let a bot play");
  command->add_option("--pattern", flags->pattern, "Let a pattern play; with --practice, draw it as a guide")
      ->type_name("FILE")
      ->excludes(bot);
  command->add_option("--record", flags->record, "Also save the latest game's replay here")->type_name("FILE");
  command->callback([flags, bot] {
    const PatternFile pattern = flags->pattern.empty() ? PatternFile{} : read_pattern_file(flags->pattern);
    Launch launch{.setup = flags->setup.setup_for(pattern),
                  .seed_given = flags->setup.seed_given(),
                  .practice = flags->practice,
                  .record = flags->record};
    if (bot->count() > 0) launch.bot = flags->bot;
    launch.pattern = fitted(pattern.moves, Game(launch.setup), display_name(flags->pattern));
    launch.pattern_name = display_name(Path(flags->pattern).filename());
    launch.exact = pattern.setup.has_value();
    launch.shared = !launch.pattern.empty();
    if (!launch.record.empty()) require_room_for_replay(launch.record);
    run_interactively(flags->terminal, [&](Shell& shell) { open_game(shell, launch); });
  });
}

void open_main_menu(bool in_terminal) {
  run_interactively(in_terminal, [](Shell& shell) {
    shell.open<MainMenu>();
    offer_what_was_rescued(shell);
  });
}

}  // namespace wakka
