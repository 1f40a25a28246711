#include "agents/search/solver.hpp"
#include "app/storage/folders.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "platform/signals.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_player.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

struct SolveFlags {
  SetupFlags setup;
  SolveJob job;
  std::string goal;
  std::string output;

  bool wants_a_pattern() const { return extension_of(output) == "pattern" || extension_of(output) == "txt"; }
};

/// What an earlier run left in the output. Anything else there is not ours to overwrite.
std::vector<Input> earlier_inputs(const SolveFlags& flags) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(flags.output, ignored) || std::filesystem::is_empty(flags.output, ignored))
    return {};
  if (flags.wants_a_pattern()) {
    Game game(flags.job.setup);
    return run_pattern(game, read_pattern(flags.output), max_recorded_ticks).inputs;
  }
  Replay replay = read_replay(flags.output);
  return setup_to_text(replay.setup) == setup_to_text(Game(flags.job.setup).setup()) ? std::move(replay.inputs)
                                                                                     : std::vector<Input>{};
}

void solve_and_save(SolveFlags& flags) {
  SolveJob& job = flags.job;
  if (lower_case(flags.goal) != "clear" && lower_case(flags.goal) != "perfect")
    throw UsageError("--goal must be clear or perfect, not ", quote(flags.goal));
  job.goal = lower_case(flags.goal) == "clear" ? Goal::clear : Goal::perfect;
  job.setup = flags.setup.setup();
  require_writable(flags.output);
  job.earlier = earlier_inputs(flags);

  ProgressLine progress;
  Game reached(job.setup);
  std::vector<Input> inputs;
  bool unsaved = false;
  const auto save = [&] {
    if (!std::exchange(unsaved, false)) return;
    write_file(flags.output,
               flags.wants_a_pattern() ? make_pattern_text(Game(job.setup), inputs) : encode_replay(job.setup, inputs));
  };
  job.solved_board = [&](const Game& game, const std::vector<Input>& so_far) {
    reached = game;
    inputs = so_far;
    unsaved = true;
  };
  // Saving waits for the next search, so that a run of boards which need none is written once.
  job.keep_going = [&](const std::function<std::string()>& report) {
    save();
    if (progress.due()) progress.show(report());
    return !stop_requested();
  };
  catch_stop_signals();
  const int solved = solve(job);
  save();
  progress.clear();
  if (solved > 0)
    print(concat("Solved ", counted(solved, "level"), ": ", sentence_for(result_of(reached, Outcome::out_of_input))));
  flush_output();
  if (solved == job.levels || reached.status().over) return;
  const std::string kept = solved > 0 ? concat("; the levels before it are in ", display_name(flags.output)) : "";
  if (stop_requested())
    throw Error("interrupted on level ", job.setup.level + solved, kept, "; the same command goes on from there");
  throw Error("found no solution for level ", job.setup.level + solved, kept,
              "; a higher --effort may, if there is one");
}

}  // namespace

void add_solve_command(CLI::App& program) {
  CLI::App* command =
      program.add_subcommand("solve", "Search for inputs that clear boards, or that play them perfectly");
  const auto flags = std::make_shared<SolveFlags>();
  flags->setup.add_to(*command);
  command->add_option("--goal", flags->goal, "clear: no deaths. perfect: also every fruit and blue ghost (arcade)")
      ->required()
      ->type_name("GOAL");
  add_number(*command, "--levels", flags->job.levels, 1, max_level, "Boards to solve (default: 1)");
  add_number(*command, "--effort", flags->job.effort, 1, 100, "Widens the search, for shorter solutions (default: 1)");
  add_threads(*command, flags->job.threads);
  command
      ->add_option("--output", flags->output,
                   "A replay, or a pattern if the name ends in .pattern or .txt.\nIf it holds part of the solution, "
                   "the search goes on from there")
      ->required()
      ->type_name("FILE");
  command->callback([flags] { solve_and_save(*flags); });
}

}  // namespace wakka
