#include <fmt/core.h>

#include "agents/batch.hpp"
#include "agents/spread.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "replay/trace.hpp"

namespace wakka {
namespace {

struct RunFlags {
  SetupFlags setup;
  Batch batch{.ticks = max_recorded_ticks};
  bool json = false;
};

std::string summary_row(std::string_view name, const Spread& spread) {
  return fmt::format("{:<7}{:>12.1f}{:>12.1f}{:>12.1f}{:>12}{:>12}\n", name, spread.mean(), spread.median(),
                     spread.deviation(), spread.least(), spread.most());
}

void run_games(const Batch& batch, bool json) {
  constexpr int most_listed = 20;
  Progress progress;
  Spread scores;
  Spread levels;
  Spread ticks;
  run_batch(batch, [&](const Result& result) {
    if (json || batch.games <= most_listed) {
      progress.clear();
      print(json ? json_line(result) : sentence_for(result));
    }
    scores.add(result.status.score);
    levels.add(result.status.level);
    if (!json) ticks.add(result.tally.ticks);
    if (progress.due()) flush_output();
    progress.show("game", scores.count(), batch.games);
  });
  progress.clear();
  if (json || batch.games == 1) return;
  print(fmt::format("{} of {} by the {} bot\n{:<7}{:>12}{:>12}{:>12}{:>12}{:>12}\n", counted(batch.games, "game"),
                    batch.setup.game, batch.bot.name, "", "mean", "median", "deviation", "least", "most"));
  print(summary_row("score", scores) + summary_row("level", levels) + summary_row("ticks", ticks));
}

}  // namespace

void add_run_command(CLI::App& program) {
  CLI::App* command = program.add_subcommand("run", "Play games with a bot, without a window");
  const auto flags = std::make_shared<RunFlags>();
  constexpr std::int64_t very_many = 1'000'000'000'000;
  flags->setup.add_to(*command);
  add_bot_flags(*command, flags->batch.bot, "Who plays (default: random)");
  add_number(*command, "--games", flags->batch.games, 1, very_many,
             "Games to play; game i has the seed + i (default: 1)");
  add_number(*command, "--ticks", flags->batch.ticks, 0, very_many,
             concat("Stop each game after this many ticks (default: ", max_recorded_ticks, ')'));
  add_threads(*command, flags->batch.threads);
  command->add_flag("--json", flags->json, "Print one JSON object a line for each game");
  command->callback([flags] {
    flags->batch.setup = flags->setup.setup();
    run_games(flags->batch, flags->json);
  });
}

}  // namespace wakka
