#include "app/common/opening.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"
#include "cli/online_flags.hpp"
#include "games/house.hpp"
#include "platform/console.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

struct PlayFlags {
  SetupFlags setup;
  SeatFlags seats;
  OnlineFlags online;
  BotOptions bot;
  std::string pattern;
  OutputFile record;
  std::string date;
  std::string rival;
  bool terminal = false;
  bool practice = false;
};

/// A daily game and a race come with their set-up, so a flag may only repeat it.
void require_own_setup(const Plan& plan, const SetupFlags& flags, std::string_view flag) {
  if (setup_to_text(flags.setup(plan.setup)) != setup_to_text(Game(plan.setup).setup()))
    throw UsageError(flag, " brings its own game (", plan.setup.game,
                     "), maze, level, lives, seed and options; leave those out");
}

Plan plan_with_pattern(const PlayFlags& flags) {
  const PatternFile pattern = flags.pattern.empty() ? PatternFile{} : read_pattern_file(flags.pattern);
  Plan plan{.setup = flags.setup.setup_for(pattern), .seed_given = flags.setup.seed_given()};
  const NamedPattern named{fitted(pattern.moves, Game(plan.setup), display_name(flags.pattern)),
                           display_name(Path(flags.pattern).filename())};
  plan.exact = pattern.setup.has_value();
  if (named.empty()) return plan;
  plan.mode = mode::Pattern{named};
  // Someone else may have made it, so the player's saved switches stay out of it.
  for (const Option& option : options_of(game_named(plan.setup.game))) {
    if (option.default_when_shared) plan.setup.options.emplace(option.key, option.to_text(option.default_value));
  }
  return plan;
}

Plan plan_for(const PlayFlags& flags, bool is_daily, bool is_a_race) {
  if (!is_daily && !is_a_race) return plan_with_pattern(flags);
  const Date date = flags.date.empty() ? today_in_utc() : parse_date(flags.date);
  Plan plan = is_a_race ? race_plan(read_named_replay(flags.rival)) : daily_plan(date, flags.date.empty());
  if (is_daily && plan.daily() != date)
    throw Error(display_name(flags.rival), ": this is not the daily game of ", date_text(date),
                "; leave out --daily to race it");
  require_own_setup(plan, flags.setup, is_a_race ? "--race" : "--daily");
  return plan;
}

/// The game, or before it the screen on which the player confirms the signs of its maze.
std::function<void(Context&)> opening_of(PlayFlags& flags, const std::function<Plan()>& make_plan) {
  try {
    return [plan = make_plan()](Context& context) { open_game(context, plan); };
  } catch (const UnplayableMaze& error) {
    if (!error.file->needs_a_legend || !flags.setup.names_one_maze() || !has_a_screen(flags.terminal)) throw;
    return [&flags, make_plan, maze = error.file](Context& context) {
      context.navigation.open(
          route::Import{*maze, flags.setup.furnishes(), [&flags, make_plan, &context](const MazePtr& confirmed) {
                          flags.setup.use(confirmed);
                          open_game(context, make_plan());
                        }});
    };
  }
}

std::function<void(Context&)> opening_of_a_room(const PlayFlags& flags) {
  if (!flags.record.name.empty()) flags.record.require_room_for_replay();
  return [room = route::Room{.address = flags.online.room(),
                             .options = flags.online.options(flags.setup, flags.seats),
                             .name = flags.online.name(),
                             .record = flags.record.name}](Context& context) {
    context.navigation.open(route::Home{});
    context.navigation.open(room);
  };
}

}  // namespace

void add_play_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("play", "Play a game, practise it, or watch a bot or a pattern play it");
  const auto flags = std::make_shared<PlayFlags>();
  flags->setup.add_to(*command);
  command->add_flag("--terminal", flags->terminal, "Play in the terminal");
  add_language_flag(*command);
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
  flags->online.add_to(*command, {"--help", "--terminal", "--language", "--record", "--force"});
  for (CLI::Option* offline : {practice, bot, pattern, daily, race}) flags->online.exclude(offline);
  const auto make_plan = [flags, bot, daily, race] {
    Plan plan = plan_for(*flags, daily->count() > 0, race->count() > 0);
    plan.setup = flags->seats.seated(plan.setup, flags->setup);
    plan.lineup = flags->seats.lineup(std::nullopt);
    if (plan.is<mode::Ranked>()) plan.mode = usual_mode(plan.setup);
    if (flags->practice) plan.mode = mode::Practice{plan.pattern()};
    plan.record = flags->record.name;
    if (bot->count() > 0) plan.lineup.player = flags->bot;
    if (!plan.record.empty()) flags->record.require_room_for_replay();
    return plan;
  };
  command->callback([flags, make_plan] {
    run_interactively(flags->terminal,
                      flags->online.is_given() ? opening_of_a_room(*flags) : opening_of(*flags, make_plan),
                      flags->record);
  });
}

void open_main_menu(bool in_terminal, const Path& file) {
  run_interactively(in_terminal, [&](Context& context) {
    context.navigation.open(route::Home{});
    try {
      if (file.empty()) offer_what_was_rescued(context);
      if (!file.empty()) open_file(context, file, read_to_open(file));
    } catch (const Error& error) {
      if (is_terminal(stderr)) throw;
      context.warn(error.brief());  // After a double click there is nowhere else to read it.
    }
  });
}

}  // namespace wakka
