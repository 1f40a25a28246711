#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "cli/pattern_report.hpp"
#include "core/message.hpp"
#include "media/pattern_sheet.hpp"
#include "media/pictures.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/setup_text.hpp"

namespace wakka {
namespace {

struct PatternFlags {
  std::string file;
  SetupFlags setup;
  OutputFile output;
  bool json = false;
};

struct Chosen {
  Game start;
  Pattern pattern;
  std::string name;
  bool names_its_level = true;
};

/// The file's pattern, or else the book's.
Chosen chosen_by(const PatternFlags& flags) {
  const auto is_named = [&](const GameInfo* game) { return game->name == lower_case(flags.file); };
  // Where FILE is left out, the first word is GAME.
  const bool names_a_game = std::ranges::any_of(all_games(), is_named) && !file_exists(flags.file);
  if (flags.file.empty() || names_a_game) {
    const Game start(flags.setup.setup(names_a_game ? Setup{.game = lower_case(flags.file)} : Setup{}));
    return {start, book_pattern(start.setup()), "From the pattern book"};
  }
  const PatternFile file = read_pattern_file(flags.file);
  const Game start(flags.setup.setup_for(file));
  return {start, fitted(file.moves, start, display_name(flags.file)), display_name(Path(flags.file).filename()),
          file.setup.has_value()};
}

/// Those that it clears, if it names no level and does not clear this one.
std::vector<int> better_levels(const Chosen& chosen) {
  if (chosen.names_its_level) return {};
  const std::vector<int> levels = levels_that_suit(chosen.pattern, chosen.start.setup());
  return std::ranges::count(levels, chosen.start.status().level) > 0 ? std::vector<int>{} : levels;
}

void suggest(const std::vector<int>& levels) {
  if (!levels.empty()) say(concat("the pattern names no level, and clears with --level ", join(levels, " or ")));
}

void check_pattern(const PatternFlags& flags) {
  const Chosen chosen = chosen_by(flags);
  PatternReport report(chosen.start, chosen.pattern);
  ProgressLine progress;
  constexpr std::int64_t ticks_at_a_time = 20'000'000;  // More than a usual board needs.
  for (report.check.work(ticks_at_a_time); !report.check.is_done(); report.check.work(ticks_at_a_time)) {
    if (progress.due()) progress.show(concat(counted(report.check.plays_left(), "play"), " to go"));
  }
  progress.clear();
  if (flags.json && report.run.end != PatternEnd::cleared) say(report.run.verdict);
  print(flags.json ? report.as_json() : report.as_text());
  flush_output();
  if (report.run.end == PatternEnd::cleared) return;
  suggest(better_levels(chosen));
  throw FailedCheck();
}

/// Returns the levels that it suggests instead.
std::vector<int> warn_unless_it_clears(const Chosen& chosen) {
  Game game = chosen.start;
  const PatternRun run = run_pattern(game, chosen.pattern, max_recorded_ticks);
  if (run.end == PatternEnd::cleared) return {};
  say(run.verdict);
  std::vector<int> levels = better_levels(chosen);
  suggest(levels);
  return levels;
}

void show_pattern(const PatternFlags& flags) {
  const Chosen chosen = chosen_by(flags);
  const bool suits_other_levels = !warn_unless_it_clears(chosen).empty();
  // A level that nobody chose, and that is known to be wrong, must not be written down.
  const Setup& setup = chosen.start.setup();
  const bool is_wrong = suits_other_levels && setup_to_text(setup) == setup_to_text(Game({}).setup());
  print(to_text(chosen.pattern, pattern_file_comment, is_wrong ? std::nullopt : std::optional(setup)));
}

void draw_sheet(const PatternFlags& flags) {
  if (extension_of(flags.output.name) != "png")
    throw UsageError(display_name(flags.output.name), ": the output's name must end in .png");
  const Chosen chosen = chosen_by(flags);
  require_writable(flags.output.name);
  const std::vector<std::span<const Move>> boards = boards_of(chosen.pattern);
  if (boards.size() > 1) say(concat("the sheet shows the first of the pattern's ", boards.size(), " boards"));
  warn_unless_it_clears({chosen.start, {boards.front().begin(), boards.front().end()}, "", chosen.names_its_level});
  RouteMap map(chosen.start, boards.front(), ToleranceCheck::Scope::everything);
  map.finish();
  flags.output.write_export(encode_png(pattern_sheet(map, chosen.name)));
}

}  // namespace

void add_pattern_command(CLI::App& program) {
  CLI::App* pattern =
      program.add_subcommand("pattern", "Check, show and draw patterns, and those of the built-in book");
  pattern->require_subcommand(1);
  const auto add = [&](const std::string& name, const std::string& help, void (*run)(const PatternFlags&)) {
    const auto flags = std::make_shared<PatternFlags>();
    CLI::App* command = pattern->add_subcommand(name, help)->callback([flags, run] { run(*flags); });
    command
        ->add_option("FILE", flags->file, "A pattern; without one, the book's for --level. Flags win over its set-up")
        ->type_name("");
    flags->setup.add_to(*command);
    return std::pair(command, flags);
  };
  const auto [check, check_flags] =
      add("check", "Say whether a pattern clears, and how it bears late turns", check_pattern);
  check->add_flag("--json", check_flags->json, "Print one JSON object");
  add("show", "Print a pattern as plain turns, with its set-up", show_pattern);
  const auto [sheet, sheet_flags] = add("sheet", "Draw a pattern's route in numbered legs, for printing", draw_sheet);
  add_output(*sheet, "--output", sheet_flags->output, "A .png")->required();
}

}  // namespace wakka
