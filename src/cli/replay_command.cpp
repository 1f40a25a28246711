#include "app/common/opening.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"
#include "cli/output.hpp"
#include "cli/result_report.hpp"
#include "cli/review_report.hpp"
#include "media/export.hpp"
#include "platform/signals.hpp"

namespace wakka {
namespace {

struct ReplayFlags {
  std::string file;
  OutputFile output;
  Export job;
  bool json = false;
  bool terminal = false;

  /// The replay, which is known to play as it was recorded, and its result.
  std::pair<Replay, Result> load() const {
    Replay replay = read_named_replay(file);
    const Result result = verify(replay, display_name(file));
    return {std::move(replay), result};
  }
};

void export_to_file(const ReplayFlags& flags) {
  const Replay replay = flags.load().first;
  if (extension_of(flags.output.name) == "png" && flags.job.from != 0)
    say("a PNG shows the one tick that --to names, so --from has no effect");
  ProgressLine progress;
  Export job = flags.job;
  job.progress = [&](std::int64_t done, std::int64_t total) {
    if (stop_requested()) throw Error("interrupted");
    progress.show("tick", done, total);
  };
  FileWriter file(flags.output.name);
  catch_stop_signals();  // So that the unfinished file is removed on the way out.
  export_replay(replay, job, file);
  progress.clear();
  flags.output.commit_export(file);
}

}  // namespace

void add_replay_command(CLI::App& program) {
  CLI::App* replay =
      program.add_subcommand("replay", "Watch, verify, review or export a .wakka replay")->require_subcommand(1);
  const auto flags = std::make_shared<ReplayFlags>();
  const auto add = [&](const std::string& name, const std::string& help) {
    CLI::App* command = replay->add_subcommand(name, help);
    command->add_option("FILE", flags->file, "A replay")->required()->type_name("");
    return command;
  };

  CLI::App* watch = add("watch", "Watch it, with seeking, speeds and overlays, or take over");
  watch->add_flag("--terminal", flags->terminal, "Watch in the terminal");
  add_language_flag(*watch);
  watch->callback([flags] {
    const Replay loaded = flags->load().first;
    run_interactively(flags->terminal,
                      [&](Context& context) { context.navigation.open(watching(loaded, display_name(flags->file))); });
  });

  CLI::App* check = add("verify", "Play it again, and report the result or the first tick that differs");
  check->add_flag("--json", flags->json, "Print the result as JSON");
  check->callback([flags] {
    const auto [loaded, result] = flags->load();
    print((flags->json ? "" : "Verified: ") + ResultReport(loaded.setup, flags->json).line_for(result));
  });

  CLI::App* review = add("review", "Say what caught you each time, and find your last chance to get away");
  review->add_flag("--json", flags->json, "Print each death as JSON");
  review->callback([flags] {
    const Replay loaded = flags->load().first;
    print_review(Review(loaded.setup, loaded.inputs), flags->json);
  });

  CLI::App* convert = add("export", "Write it as a picture, an animation, a sound or a trace");
  add_output(*convert, "--output", flags->output, "A name that ends in .png, .gif, .wav or .tsv")->required();
  add_number(*convert, "--from", flags->job.from, 0, max_recorded_ticks, "The first tick of a GIF or WAV (default: 0)");
  add_number(*convert, "--to", flags->job.to, 0, max_recorded_ticks,
             "The last tick, which is the one that a PNG shows (default: the end)");
  add_number(*convert, "--scale", flags->job.scale, 1, 8, "Enlarges a picture (default: 1)");
  convert->callback([flags] {
    try {
      export_to_file(*flags);
    } catch (const Error&) {
      end_by_stop_signal();
      throw;
    }
  });
}

}  // namespace wakka
