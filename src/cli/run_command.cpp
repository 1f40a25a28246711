#include <fmt/core.h>

#include "agents/batch/batch.hpp"
#include "agents/batch/statistics.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/replay_file.hpp"

namespace wakka {
namespace {

struct RunFlags {
  SetupFlags setup;
  Batch batch{.ticks = max_recorded_ticks};
  std::string pattern;
  std::string record;
  bool json = false;

  bool reads(const Path& file) const { return same_file(pattern, file) || same_file(setup.maze_name(), file); }
};

/// A single game, whose inputs are wanted.
void run_one_game(const RunFlags& flags) {
  const Batch& batch = flags.batch;
  if (batch.games != 1)
    throw UsageError(flags.pattern.empty() ? "--record" : "--pattern", " is for one game; leave out --games");
  if (!flags.record.empty()) require_room_for_replay(flags.record);
  const PatternFile pattern = flags.pattern.empty() ? PatternFile{} : read_pattern_file(flags.pattern);
  Game game(flags.setup.setup_for(pattern));
  const std::int64_t last_tick = std::min(batch.ticks, max_recorded_ticks);
  if (batch.ticks > max_recorded_ticks) {
    say(concat("--ticks ", batch.ticks, " is past ", recording_limit_text(), " for ",
               flags.record.empty() ? "a pattern" : "a replay", "; the game stops there at the latest"));
  }
  PatternRun run;
  if (flags.pattern.empty()) {
    make_bot(game, batch.bot)->play(game, last_tick, &run.inputs);
  } else {
    run = run_pattern(game, fitted(pattern.moves, game, display_name(flags.pattern)), last_tick);
  }
  if (!flags.record.empty())
    write_output(flags.record, encode_replay(game.setup(), run.inputs), flags.reads(flags.record));
  const Result result =
      result_of(game, run.end == PatternEnd::out_of_ticks ? Outcome::out_of_ticks : Outcome::out_of_input);
  if (!run.verdict.empty()) (flags.json ? say : print)(run.verdict + '\n');
  print(flags.json ? json_line(result) : sentence_for(result));
}

std::string summary_row(std::string_view name, const Statistics& spread) {
  return fmt::format("{:<7}{:>12.1f}{:>12.1f}{:>12.1f}{:>12}{:>12}\n", name, spread.mean(), spread.median(),
                     spread.deviation(), spread.least(), spread.most());
}

void run_games(const Batch& batch, bool json) {
  constexpr int most_listed = 20;
  ProgressLine progress;
  Statistics scores;
  Statistics levels;
  Statistics ticks;
  run_batch(batch, [&](const Result& result) {
    if (json || batch.games <= most_listed) {
      progress.clear();
      print(json ? json_line(result) : sentence_for(result));
    }
    scores.add(result.status.score);
    levels.add(result.status.level);
    if (!json) ticks.add(result.counters.ticks);
    if (progress.due()) flush_output();
    if (scores.count() < batch.games) progress.show("game", scores.count(), batch.games);
  });
  progress.clear();
  if (json || batch.games == 1) return;
  print(fmt::format("{} of {} by the {} bot\n{:<7}{:>12}{:>12}{:>12}{:>12}{:>12}\n", counted(batch.games, "game"),
                    batch.setup.game, batch.bot.name, "", "mean", "median", "deviation", "least", "most"));
  print(summary_row("score", scores) + summary_row("level", levels) + summary_row("ticks", ticks));
}

}  // namespace

void add_run_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("run", "Play games with a bot or a pattern, without a window");
  const auto flags = std::make_shared<RunFlags>();
  constexpr std::int64_t very_many = 1'000'000'000'000;
  flags->setup.add_to(*command);
  CLI::Option* bot = add_bot_flags(*command, flags->batch.bot, "Who plays (default: random)");
  command->add_option("--pattern", flags->pattern, "Play a pattern in its own set-up, and say how it went")
      ->type_name("FILE")
      ->excludes(bot);
  command->add_option("--record", flags->record, "Save the game's replay")->type_name("FILE");
  add_number(*command, "--games", flags->batch.games, 1, very_many,
             "Games to play; game i has the seed + i (default: 1)");
  add_number(*command, "--ticks", flags->batch.ticks, 0, very_many,
             concat("Stop each game after this many ticks (default: ", max_recorded_ticks, ')'));
  add_threads(*command, flags->batch.threads);
  command->add_flag("--json", flags->json, "Print one JSON object a line for each game");
  command->callback([flags] {
    if (flags->pattern.empty() && flags->record.empty()) {
      flags->batch.setup = flags->setup.setup();
      run_games(flags->batch, flags->json);
    } else {
      run_one_game(*flags);
    }
  });
}

}  // namespace wakka
