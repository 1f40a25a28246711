#include "agents/coach/tolerance.hpp"
#include "agents/search/human/exact_play.hpp"
#include "agents/search/solver.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "cli/pattern_report.hpp"
#include "cli/result_report.hpp"
#include "core/message.hpp"
#include "platform/signals.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

struct SolveFlags {
  SetupFlags setup;
  SolveJob job;
  std::string goal;
  OutputFile output;
};

bool is_for_a_pattern(const OutputFile& output) {
  return extension_of(output.name) == "pattern" || extension_of(output.name) == "txt";
}

/// The inputs that the output already holds for this game, which the search carries on from.
std::vector<Input> inputs_in(const OutputFile& output, Game game) {
  if (!holds_data(output.name)) return {};
  try {
    if (is_for_a_pattern(output))
      return run_pattern(game, fitted(read_pattern(output.name), game, ""), max_recorded_ticks).inputs;
    const Replay replay = read_replay(output.name);
    if (setup_to_text(replay.setup) == setup_to_text(game.setup())) return sticks_in(replay.inputs);
  } catch (const Error&) {
    return {};  // It is some other file, which will be moved aside.
  }
  return {};
}

Goal goal_named(std::string_view name) {
  const auto goal = std::ranges::find(goal_names, lower_case(name));
  if (goal == goal_names.end()) throw UsageError("--goal must be clear, perfect or human, not ", quote(name));
  return static_cast<Goal>(goal - goal_names.begin());
}

/// How the board that `inputs` play from `start` holds up, and what it lacks on a maze that allows no better.
std::string describe_human_board(const Game& start, std::span<const Input> inputs) {
  const Pattern pattern = make_pattern(start, inputs);
  Game game = start;
  const PatternRun run = run_pattern(game, pattern, max_recorded_ticks);
  ToleranceCheck check(start, pattern);
  check.finish();
  std::string text = concat("Level ", start.status().level, ": ", counted(run.turns, "turn"), " in ",
                            counted(std::ssize(run.inputs), "tick"), ". ", tolerance_sentence(check), '\n');
  const Demands usual;
  if (std::ssize(run.inputs) > usual.most_ticks)
    text += concat("  No route within ", counted(usual.most_ticks, "tick"), " was found on this maze.\n");
  if (run.fruits < usual.fruits) text += "  No route that takes both fruits was found on this maze.\n";
  if (run.reversals > 0) text += concat("  It has ", counted(run.reversals, "reversal"), ", out of dead ends only.\n");
  return text;
}

void solve_and_save(SolveFlags& flags) {
  SolveJob& job = flags.job;
  job.goal = goal_named(flags.goal);
  job.setup = flags.setup.setup();
  const Game start(job.setup);
  require_writable(flags.output.name);
  job.earlier = inputs_in(flags.output, start);

  ProgressLine progress;
  Game reached = start;
  std::vector<Input> inputs;
  bool unsaved = false;
  const auto save = [&] {
    if (!std::exchange(unsaved, false)) return;
    progress.clear();
    flags.output.write(is_for_a_pattern(flags.output) ? make_pattern_text(start, inputs)
                                                      : encode_replay(start.setup(), inputs));
  };
  job.solved_board = [&](const Game& game, const std::vector<Input>& so_far) {
    if (job.goal == Goal::human) {
      while (!stick_counts(reached)) reached.step(Input::none);
      progress.clear();
      print(describe_human_board(reached, std::span(so_far).subspan(static_cast<std::size_t>(reached.tick()))));
      flush_output();
    }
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
    print(concat("Solved ", counted(solved, "level"), ": ",
                 ResultReport(job.setup, false).line_for(result_of(reached, Outcome::out_of_input))));
  flush_output();
  if (solved == job.levels || reached.status().over) return;
  const std::string kept = solved > 0 ? concat("; the levels before it are in ", display_name(flags.output.name)) : "";
  if (stop_requested())
    throw Error("interrupted on level ", job.setup.level + solved,
                solved > 0 ? kept + "; the same command goes on from there" : "; nothing was written");
  while (!stick_counts(reached)) reached.step(Input::none);
  if (job.goal != Goal::perfect && cannot_be_cleared(reached))
    throw Error(
        "level 256 cannot be cleared: half of its maze is garbage, and it has fewer dots than the 244 that end a level",
        kept, "; --goal perfect takes every point that it has");
  if (job.goal == Goal::human)
    throw Error("found no pattern of plain turns for level ", job.setup.level + solved, kept,
                "; a higher --effort may, or --goal clear, which also turns back and times its moves");
  throw Error("found no solution for level ", job.setup.level + solved, kept,
              "; a higher --effort may, if there is one");
}

}  // namespace

void add_solve_command(CLI::App& program) {
  CLI::App* command =
      program.add_subcommand("solve", "Search for a way to clear boards, a perfect one, or one that people can play");
  const auto flags = std::make_shared<SolveFlags>();
  flags->setup.add_to(*command);
  command
      ->add_option("--goal", flags->goal,
                   "clear: no deaths\nperfect: also every fruit and blue ghost (arcade)\nhuman: plain turns that take "
                   "both fruits, and work when pressed late (arcade)")
      ->required()
      ->type_name("GOAL");
  add_number(*command, "--levels", flags->job.levels, 1, max_level, "Boards to solve (default: 1)");
  add_number(*command, "--effort", flags->job.effort, 1, 100, "Widens the search, for better solutions (default: 1)");
  add_threads(*command, flags->job.threads);
  add_output(*command, "--output", flags->output,
             "A replay, or a pattern if the name ends in .pattern or .txt.\nIf it holds part of the solution, "
             "the search goes on from there")
      ->required();
  command->callback([flags] { solve_and_save(*flags); });
}

}  // namespace wakka
