#include "agents/batch/batch.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/online_flags.hpp"
#include "cli/output.hpp"
#include "cli/result_report.hpp"
#include "cli/run_online.hpp"
#include "cli/run_summary.hpp"
#include "cli/seat_flags.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {
namespace {

struct RunFlags {
  SetupFlags setup;
  SeatFlags seats;
  OnlineFlags online;
  BotOptions bot;
  Batch batch{.ticks = max_recorded_ticks};
  std::string pattern;
  OutputFile record;
  bool json = false;
};

/// A single game, whose inputs are wanted.
void run_one_game(const RunFlags& flags) {
  const Batch& batch = flags.batch;
  if (batch.games != 1)
    throw UsageError(flags.pattern.empty() ? "--record" : "--pattern", " is for one game; leave out --games");
  if (!flags.record.name.empty()) flags.record.require_room_for_replay();
  const PatternFile pattern = flags.pattern.empty() ? PatternFile{} : read_pattern_file(flags.pattern);
  Game game(flags.seats.seated(flags.setup.setup_for(pattern), flags.setup));
  const std::int64_t last_tick = std::min(batch.ticks, max_recorded_ticks);
  if (batch.ticks > max_recorded_ticks) {
    say(concat("--ticks ", batch.ticks, " is past ", recording_limit_text(), " for ",
               flags.record.name.empty() ? "a pattern" : "a replay", "; the game stops there at the latest"));
  }
  PatternRun run;
  std::vector<Inputs> inputs;
  if (flags.pattern.empty()) {
    SeatBots(game, batch.bots).play(game, last_tick, &inputs);
  } else {
    run = run_pattern(game, fitted(pattern.moves, game, display_name(flags.pattern)), last_tick);
    inputs = as_inputs(run.inputs);
  }
  if (!flags.record.name.empty()) flags.record.write(encode_replay(game.setup(), inputs));
  const Result result =
      result_of(game, run.end == PatternEnd::out_of_ticks ? Outcome::out_of_ticks : Outcome::out_of_input);
  if (!run.verdict.empty()) (flags.json ? say : print)(run.verdict + '\n');
  print(ResultReport(game.setup(), flags.json).line_for(result));
}

void run_games(const Batch& batch, bool json) {
  constexpr int most_listed = 20;
  ProgressLine progress;
  const ResultReport report(batch.setup, json);
  RunSummary summary(batch);
  std::int64_t done = 0;
  run_batch(batch, [&](const Result& result) {
    if (json || batch.games <= most_listed) {
      progress.clear();
      print(report.line_for(result));
    }
    if (!json) summary.add(result);
    if (progress.due()) flush_output();
    if (++done < batch.games) progress.show("game", done, batch.games);
  });
  progress.clear();
  if (!json && batch.games > 1) print(summary.text());
}

}  // namespace

void add_run_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("run", "Play games with a bot or a pattern, without a window");
  const auto flags = std::make_shared<RunFlags>();
  constexpr std::int64_t very_many = 1'000'000'000'000;
  flags->setup.add_to(*command);
  CLI::Option* bot = add_bot_flags(*command, flags->bot, "Who plays (default: random)");
  flags->seats.add_to(*command);
  flags->seats.exclude(
      command->add_option("--pattern", flags->pattern, "Play a pattern in its own set-up, and say how it went")
          ->type_name("FILE")
          ->excludes(bot));
  add_output(*command, "--record", flags->record, "Save the game's replay");
  add_number(*command, "--games", flags->batch.games, 1, very_many,
             "Games to play; game i has the seed + i (default: 1)");
  add_number(*command, "--ticks", flags->batch.ticks, 0, very_many,
             concat("Stop each game after this many ticks (default: ", max_recorded_ticks, ')'));
  add_threads(*command, flags->batch.threads);
  command->add_flag("--json", flags->json, "Print one JSON object a line for each game");
  flags->online.add_to(*command, {"--help", "--bot", "--budget", "--see-luck", "--strength", "--record", "--force",
                                  "--ticks", "--json"});
  for (const char* flag : {"--pattern", "--games"}) flags->online.exclude(command->get_option(flag));
  command->callback([flags, bot] {
    flags->batch.bots = flags->seats.lineup(flags->bot);
    const bool has_a_bot = bot->count() > 0;
    if (flags->online.is_given()) {
      run_online({flags->online.room(), flags->online.options(flags->setup, flags->seats),
                  flags->online.name().empty() ? "Bot" : flags->online.name(), flags->batch.bots.strengths.front(),
                  has_a_bot ? std::optional(flags->bot) : std::nullopt, flags->batch.ticks, flags->record,
                  flags->json});
    } else if (has_a_bot && flags->seats.versus_flag()->count() > 0) {
      throw UsageError("--bot excludes --versus, whose bots have a --strength");
    } else if (flags->pattern.empty() && flags->record.name.empty()) {
      flags->batch.setup = flags->seats.seated(flags->setup.setup(), flags->setup);
      run_games(flags->batch, flags->json);
    } else {
      run_one_game(*flags);
    }
  });
}

}  // namespace wakka
