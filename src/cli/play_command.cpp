#include "app/library/import_screen.hpp"
#include "app/library/incoming.hpp"
#include "app/library/rescue.hpp"
#include "app/play/launch.hpp"
#include "app/screens/main_menu.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"
#include "cli/seat_flags.hpp"
#include "platform/console.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

struct PlayFlags {
  SetupFlags setup;
  SeatFlags seats;
  BotOptions bot;
  std::string pattern;
  OutputFile record;
  std::string date;
  std::string rival;
  bool terminal = false;
  bool practice = false;
};

/// A daily game and a race come with their set-up, so a flag may only repeat it.
void require_own_setup(const Launch& launch, const SetupFlags& flags, std::string_view flag) {
  if (setup_to_text(flags.setup(launch.setup)) != setup_to_text(Game(launch.setup).setup()))
    throw UsageError(flag, " brings its own game (", launch.setup.game,
                     "), maze, level, lives, seed and options; leave those out");
}

Launch launch_with_pattern(const PlayFlags& flags) {
  const PatternFile pattern = flags.pattern.empty() ? PatternFile{} : read_pattern_file(flags.pattern);
  Launch launch{.setup = flags.setup.setup_for(pattern), .seed_given = flags.setup.seed_given()};
  launch.pattern = fitted(pattern.moves, Game(launch.setup), display_name(flags.pattern));
  launch.pattern_name = display_name(Path(flags.pattern).filename());
  launch.exact = pattern.setup.has_value();
  launch.shared = !launch.pattern.empty();
  return launch;
}

Launch launch_for(const PlayFlags& flags, bool is_daily, bool is_a_race) {
  if (!is_daily && !is_a_race) return launch_with_pattern(flags);
  const Date date = flags.date.empty() ? today_in_utc() : parse_date(flags.date);
  Launch launch = is_a_race ? race_launch(read_named_replay(flags.rival)) : daily_launch(date);
  if (is_daily && launch.daily != date)
    throw Error(display_name(flags.rival), ": this is not the daily game of ", date_text(date),
                "; leave out --daily to race it");
  require_own_setup(launch, flags.setup, is_a_race ? "--race" : "--daily");
  return launch;
}

/// The game, or before it the screen on which the player confirms the signs of its maze.
std::function<void(Shell&)> opening_of(PlayFlags& flags, const std::function<Launch()>& make_launch) {
  try {
    return [launch = make_launch()](Shell& shell) { open_game(shell, launch); };
  } catch (const UnplayableMaze& error) {
    if (!error.file->needs_a_legend || !flags.setup.names_one_maze() || !has_a_screen(flags.terminal)) throw;
    return [&flags, make_launch, maze = error.file](Shell& shell) {
      shell.open<ImportScreen>(*maze, flags.setup.furnishes(), [&flags, make_launch, &shell](const MazePtr& confirmed) {
        flags.setup.use(confirmed);
        open_game(shell, make_launch());
      });
    };
  }
}

}  // namespace

void add_play_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("play", "Play a game, practise it, or watch a bot or a pattern play it");
  const auto flags = std::make_shared<PlayFlags>();
  flags->setup.add_to(*command);
  command->add_flag("--terminal", flags->terminal, "Play in the terminal");
  CLI::Option* practice =
      command->add_flag("--practice", flags->practice, "Endless lives, overlays, rewind and slow motion");
  CLI::Option* bot = add_bot_flags(*command, flags->bot, "Let a bot play");
  CLI::Option* pattern =
      command->add_option("--pattern", flags->pattern, "Let a pattern play; with --practice, draw it as a guide")
          ->type_name("FILE")
          ->excludes(bot);
  add_output(*command, "--record", flags->record, "Also save the latest game's replay here");
  CLI::Option* daily =
      command->add_option("--daily", flags->date, "The game of a date such as 2031-05-17 (default: today, in UTC)")
          ->expected(0, 1)
          ->type_name("[DATE]")
          ->excludes(pattern);
  CLI::Option* race = command->add_option("--race", flags->rival, "Play a replay's game against its translucent figure")
                          ->type_name("REPLAY")
                          ->excludes(pattern)
                          ->excludes(practice);
  flags->seats.add_to(*command);
  for (CLI::Option* for_one : {pattern, daily, race}) flags->seats.exclude(for_one);
  practice->excludes(flags->seats.players_flag(), flags->seats.versus_flag());
  bot->excludes(flags->seats.versus_flag());
  const auto make_launch = [flags, bot, daily, race] {
    Launch launch = launch_for(*flags, daily->count() > 0, race->count() > 0);
    const Lineup lineup = flags->seats.lineup(std::nullopt);
    launch.setup = flags->seats.seated(launch.setup, flags->setup);
    launch.ghost_bot = lineup.ghosts;
    launch.strengths = lineup.strengths;
    launch.practice = flags->practice;
    launch.record = flags->record.name;
    if (bot->count() > 0) launch.bot = flags->bot;
    if (!launch.record.empty()) flags->record.require_room_for_replay();
    return launch;
  };
  command->callback(
      [flags, make_launch] { run_interactively(flags->terminal, opening_of(*flags, make_launch), flags->record); });
}

void open_main_menu(bool in_terminal, const Path& file) {
  run_interactively(in_terminal, [&](Shell& shell) {
    shell.open<MainMenu>();
    try {
      if (file.empty()) offer_what_was_rescued(shell);
      if (!file.empty()) open_file(shell, file, read_file(file, replay_limit));
    } catch (const Error& error) {
      if (is_terminal(stderr)) throw;
      shell.warn(error.brief());  // After a double click there is nowhere else to read it.
    }
  });
}

}  // namespace wakka
