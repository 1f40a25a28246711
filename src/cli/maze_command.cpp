#include <cmath>
#include <ranges>

#include "app/common/opening.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"
#include "cli/maze_report.hpp"
#include "cli/output.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/convert.hpp"
#include "maze/formats/formats.hpp"
#include "maze/generator.hpp"
#include "media/pictures.hpp"
#include "replay/choose_maze.hpp"
#include "replay/recording/replay_file.hpp"
#include "view/pixels/scene_painter.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

struct MazeFlags {
  std::string file;
  std::vector<std::string> files;
  OutputFile output;
  std::string size = "28x31";
  std::uint64_t seed = 0;
  int scale = 2;
  int level = 0;
  ReadOptions reading;
  CheckRequest check;
  CLI::Option* seed_flag = nullptr;
  bool terminal = false;
};

SourcedMazes load(const std::vector<std::string>& names, const MazeFlags& flags) {
  SourcedMazes all = load_mazes(names, flags.reading);
  if (!all.warnings.empty()) say(std::exchange(all.warnings, ""));
  return all;
}

void check_mazes(const MazeFlags& flags) {
  bool failed = false;
  for (SourcedMaze& maze : load(flags.files, flags).mazes) {
    report_on(maze, flags.check);
    failed = failed || maze.file.has_errors();
  }
  if (failed) throw FailedCheck();
}

void warn_of_losses(const Conversion& conversion, const Path& output) {
  for (const std::string& warning : conversion.warnings) say(concat(display_name(output), ": warning: ", warning));
}

/// A replay's series, or else each different maze that its game came to.
SourcedMazes all_mazes_of(const Replay& replay, const std::string& source) {
  Setup setup = replay.setup.solo();
  SourcedMazes all{.name = setup.series};
  for (const MazePtr& maze : setup.mazes) all.mazes.push_back({source, as_maze_file(maze->plan())});
  if (!setup.mazes.empty()) return all;
  const int last = std::min(play_again(replay, source).status().level, max_level - 1);
  for (setup.level = std::min(setup.level, last); setup.level <= last; ++setup.level) {
    MazePlan plan = maze_to_keep(Game(setup));
    if (std::ranges::none_of(all.mazes, [&](const SourcedMaze& maze) { return maze.file.plan == plan; }))
      all.mazes.push_back({source, as_maze_file(std::move(plan))});
  }
  return all;
}

/// What `convert` is given. A game stands for the maze of one of its levels, unless a whole series is wanted.
SourcedMazes mazes_to_convert(const MazeFlags& flags) {
  const bool is_random = lower_case(flags.file) == "random" && !file_exists(flags.file);
  const bool is_a_replay = extension_of(flags.file) == "wakka" && is_replay(read_file(flags.file, replay_limit));
  if (flags.seed_flag->count() > 0 && !is_random) throw UsageError("--seed is for the maze called random");
  if (!is_random && !is_a_replay) {
    SourcedMazes all = load({flags.file}, flags);
    if (flags.level > 0) all.mazes = {all.mazes[static_cast<std::size_t>(flags.level - 1) % all.mazes.size()]};
    return all;
  }
  if (is_a_replay && flags.level == 0 && extension_of(flags.output.name) == "series")
    return all_mazes_of(read_replay(flags.file), display_name(flags.file));
  Setup setup = is_random ? Setup{.random_mazes = true, .seed = flags.seed} : read_replay(flags.file).setup.solo();
  if (flags.level > 0) setup.level = flags.level;
  return {.mazes = {{display_name(flags.file), as_maze_file(maze_to_keep(Game(setup)))}}};
}

Conversion convert_one(const SourcedMazes& all, const MazeFlags& flags) {
  const MazeFile& file = all.mazes.front().file;
  // What another game's format lets pass would be an error in ours.
  MazePlan plan = file.lenient && extension_of(flags.output.name) == "maze" ? without_flaws(file.plan) : file.plan;
  // A name that only came from the file's name is no loss.
  if (plan.name == Path(flags.file).stem() && extension_of(flags.output.name) != "maze") plan.name.clear();
  for (const std::string& line : std::views::reverse(all.comments))
    plan.comments.insert(plan.comments.begin(), trim(line).starts_with("//") ? line : "// " + line);
  Conversion conversion = convert_maze(plan, flags.output.name);
  if (!plan.same_layout(file.plan))
    conversion.warnings.emplace_back(
        "unpaired tunnels and doors that lead nowhere are closed, and unreachable energizers left out");
  return conversion;
}

void convert_maze_file(const MazeFlags& flags) {
  const SourcedMazes all = mazes_to_convert(flags);
  std::string warnings;
  Series series = playable(all, warnings);
  const bool as_a_series = extension_of(flags.output.name) == "series";
  if (series.mazes.size() > 1 && !as_a_series) {
    throw UsageError(display_name(flags.file), " has ", series.mazes.size(),
                     " mazes; choose one with --level, or write them all to a name that ends in .series");
  }
  if (!warnings.empty()) say(warnings);
  const Conversion conversion = as_a_series ? Conversion{write_series(series)} : convert_one(all, flags);
  flags.output.write(conversion.bytes);
  warn_of_losses(conversion, flags.output.name);
}

void generate_maze_file(const MazeFlags& flags) {
  const std::string size = lower_case(flags.size);
  const auto sides = split(size, 'x');
  const auto width = parse_number(sides.front());
  const auto height = parse_number(sides.back());
  if (sides.size() != 2 || !width || !height)
    throw UsageError("--size must be WIDTHxHEIGHT, such as 28x31, not ", quote(flags.size));
  const Conversion conversion = convert_maze(generate_maze(flags.seed, *width, *height), flags.output.name);
  flags.output.write(conversion.bytes);
  warn_of_losses(conversion, flags.output.name);
}

/// Several mazes make a sheet.
void render_mazes(const MazeFlags& flags) {
  constexpr int longest_side = 16'000;
  if (extension_of(flags.output.name) != "png")
    throw UsageError(display_name(flags.output.name), ": the output's name must end in .png");
  std::vector<Scene> scenes;
  Size frame;
  for (const std::string& name : flags.files) {
    const SourcedMazes all = load({name}, flags);
    for (const auto& [source, file] : all.mazes) {
      if (file.plan.width() == 0 || file.needs_a_legend || file.plan.ghosts.size() > max_ghost_starts)
        playable(file, source);
      if (!file.problems.empty()) say(describe_problems(file, source));
      const Size size = whole_size(scenes.emplace_back(still_scene(file.plan)));
      frame = {std::max(frame.width, size.width), std::max(frame.height, size.height)};
    }
  }
  const int count = static_cast<int>(scenes.size());
  const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
  const int rows = (count + columns - 1) / columns;
  if (std::max(columns * frame.width, rows * frame.height) * flags.scale > longest_side) {
    throw UsageError("the picture would be past the limit of ", longest_side,
                     " pixels a side; use a smaller --scale or fewer mazes");
  }
  Image sheet(columns * frame.width, rows * frame.height);
  for (int at = 0; at < count; ++at) {
    const Rect area{at % columns * frame.width, at / columns * frame.height, frame.width, frame.height};
    ScenePainter().paint(canvas_of(sheet).part(area), scenes[static_cast<std::size_t>(at)]);
  }
  flags.output.write_export(encode_png(enlarged(sheet, flags.scale)));
}

void edit_maze(const MazeFlags& flags) {
  const MazePtr built_in = names_a_file(flags.file) ? nullptr : built_in_maze(lower_case(flags.file));
  std::optional<std::string> bytes;
  if (built_in) bytes = write_native_maze(built_in->plan());
  if (!built_in && file_exists(flags.file)) bytes = read_file(flags.file);
  if (bytes && is_a_series_file(*bytes))
    throw UsageError(display_name(flags.file),
                     " is a series; 'wakka maze convert' with --level takes a maze out of it");
  const MazeFile read = parse_maze(bytes.value_or(""), flags.file, flags.reading);
  if (bytes && read.has_errors() && !read.signs) playable(read, display_name(flags.file));
  if (!bytes && !flags.file.empty()) require_writable(flags.file);
  run_interactively(flags.terminal, [&](Context& context) {
    if (read.signs) {
      context.navigation.open(route::Import{read});
    } else if (bytes) {
      open_in_editor(context, {.file = built_in ? "" : flags.file, .bytes = *bytes});
    } else {
      context.navigation.open(route::Editor{std::nullopt, false, MazeDocument(context.host.folders, flags.file)});
    }
  });
}

}  // namespace

void add_maze_command(CLI::App& program) {
  CLI::App* maze =
      program.add_subcommand("maze", "Check, convert, generate, draw or edit a maze")->require_subcommand(1);
  const auto flags = std::make_shared<MazeFlags>();
  const auto add = [&](const std::string& name, const std::string& help, void (*run)(const MazeFlags&)) {
    return maze->add_subcommand(name, help)->callback([flags, run] { run(*flags); });
  };
  const std::string any_maze = "A maze in any format, or the name of a built-in one";
  const std::string any_mazes = any_maze + ", or a folder or a series of them";
  const std::string any_output = "A name that ends in .maze, .lay, .dat, .walls or .pocket";

  CLI::App* check = add("check", "List what is wrong with a maze, and try it in each game", check_mazes);
  check->add_option("FILE", flags->files, any_mazes)->required()->type_name("");
  check->add_flag("--json", flags->check.json, "Print the counts and problems as JSON, a line for each maze");
  check->add_flag("--play", flags->check.plays,
                  "Let the solver prove it in each game, and rate it by the bots' results");
  add_threads(*check, flags->check.threads);

  CLI::App* convert =
      add("convert", "Write a maze in another format, and warn of what that cannot hold", convert_maze_file);
  convert->add_option("IN", flags->file, any_mazes + ";\nor random or a replay, for a maze that was met in play")
      ->required()
      ->type_name("");
  add_output(*convert, "OUT", flags->output, any_output + ", or in .series")->required();
  add_number(*convert, "--level", flags->level, 1, max_level, "Of several mazes, take the one of this level");
  flags->seed_flag = add_seed(*convert, flags->seed, "For random, the game's seed (default: 0)");

  CLI::App* generate = add("generate", "Make a symmetric maze from a seed", generate_maze_file);
  add_seed(*generate, flags->seed, "The same seed and size always give the same maze (default: 0)");
  generate
      ->add_option("--size", flags->size,
                   concat("Each side from ", min_generated_side, " to ", max_maze_side, " (default: 28x31)"))
      ->type_name("WxH");
  add_output(*generate, "--output", flags->output, any_output)->required();

  CLI::App* render = add("render", "Draw a maze, or a sheet of several, as a PNG", render_mazes);
  render->add_option("FILE", flags->files, any_mazes)->required()->type_name("");
  add_output(*render, "--output", flags->output, "A name that ends in .png")->required();
  add_number(*render, "--scale", flags->scale, 1, 8, "Enlarges the picture (default: 2)");

  CLI::App* edit = add("edit", "Open the editor", edit_maze);
  edit->add_option("FILE", flags->file, any_maze + ", or a new file")->type_name("");
  edit->add_flag("--terminal", flags->terminal, "Edit in the terminal");
  add_language_flag(*edit);
  add_legend(*edit, flags->reading.legend);
  for (CLI::App* reader : {check, convert, render}) add_reading(*reader, flags->reading);
}

}  // namespace wakka
