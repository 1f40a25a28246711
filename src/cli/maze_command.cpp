#include <cmath>
#include <nlohmann/json.hpp>

#include "app/editor/editor_screen.hpp"
#include "app/editor/opening.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/interactive.hpp"
#include "cli/output.hpp"
#include "maze/built_in.hpp"
#include "maze/convert.hpp"
#include "maze/formats/native.hpp"
#include "maze/generator.hpp"
#include "maze/reading.hpp"
#include "media/pictures.hpp"
#include "view/page/still_scene.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

struct MazeFlags {
  std::string file;
  std::vector<std::string> files;
  std::string output;
  std::string size = "28x31";
  std::uint64_t seed = 0;
  int scale = 2;
  bool json = false;
  bool terminal = false;
};

void check_maze(const MazeFlags& flags) {
  const MazeFile file = load_maze(flags.file);
  const MazePlan& plan = file.plan;
  if (flags.json) {
    auto problems = nlohmann::ordered_json::array();
    for (const auto& [severity, where, message] : file.problems) {
      problems.push_back(
          {{"severity", name_of(severity)}, {"line", where.line}, {"column", where.column}, {"message", message}});
    }
    const nlohmann::ordered_json report{{"width", plan.width()},         {"height", plan.height()},
                                        {"dots", plan.count(Food::dot)}, {"energizers", plan.count(Food::energizer)},
                                        {"ghosts", plan.ghosts.size()},  {"problems", problems}};
    print(report.dump() + '\n');
  } else {
    print(describe_check(file, display_name(flags.file)));
  }
  flush_output();
  if (file.has_errors()) throw FailedCheck();
}

void warn_of_losses(const Conversion& conversion, const Path& output) {
  for (const std::string& warning : conversion.warnings) say(concat(display_name(output), ": warning: ", warning));
}

void convert_maze_file(const MazeFlags& flags) {
  const MazeFile file = load_maze(flags.file);
  MazePlan plan = playable(file, display_name(flags.file))->plan();
  if (!file.problems.empty()) say(describe_problems(file, display_name(flags.file)));
  // A name that only came from the file's name is no loss.
  if (plan.name == Path(flags.file).stem() && extension_of(flags.output) != "maze") plan.name.clear();
  const Conversion conversion = convert_maze(plan, flags.output, file.comments);
  write_output(flags.output, conversion.bytes,
               same_file(flags.file, flags.output) && read_file(flags.file) != conversion.bytes);
  warn_of_losses(conversion, flags.output);
}

void generate_maze_file(const MazeFlags& flags) {
  const std::string size = lower_case(flags.size);
  const auto sides = split(size, 'x');
  const auto width = parse_number(sides.front());
  const auto height = parse_number(sides.back());
  if (sides.size() != 2 || !width || !height)
    throw UsageError("--size must be WIDTHxHEIGHT, such as 28x31, not ", quote(flags.size));
  const Conversion conversion = convert_maze(generate_maze(flags.seed, *width, *height), flags.output);
  write_file(flags.output, conversion.bytes);
  warn_of_losses(conversion, flags.output);
}

/// Several mazes make a sheet.
void render_mazes(const MazeFlags& flags) {
  constexpr int longest_side = 16'000;
  if (extension_of(flags.output) != "png")
    throw UsageError(display_name(flags.output), ": the output's name must end in .png");
  std::vector<Scene> scenes;
  Size frame;
  for (const std::string& name : flags.files) {
    const MazeFile file = load_maze(name);
    if (file.plan.width() == 0 || file.plan.ghosts.size() > max_ghost_starts) playable(file, display_name(name));
    if (!file.problems.empty()) say(describe_problems(file, display_name(name)));
    const Size size = whole_size(scenes.emplace_back(still_scene(file.plan)));
    frame = {std::max(frame.width, size.width), std::max(frame.height, size.height)};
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
  const auto is_the_output = [&](const std::string& name) { return same_file(name, flags.output); };
  write_output(flags.output, encode_png(enlarged(sheet, flags.scale)), std::ranges::any_of(flags.files, is_the_output));
}

void edit_maze(const MazeFlags& flags) {
  const MazePtr built_in = built_in_maze(flags.file);
  std::optional<std::string> bytes;
  if (built_in) bytes = write_native_maze(built_in->plan());
  if (!built_in && file_exists(flags.file)) bytes = read_file(flags.file);
  if (const MazeFile read = parse_maze(bytes.value_or(""), flags.file); bytes && read.has_errors())
    playable(read, display_name(flags.file));
  if (!bytes && !flags.file.empty()) require_writable(flags.file);
  run_interactively(flags.terminal, [&](Shell& shell) {
    if (bytes) {
      open_in_editor(shell, {.file = built_in ? "" : flags.file, .bytes = *bytes});
    } else {
      shell.open<EditorScreen>(Draft(Draft::blank(21, 21)), MazeDocument(shell.host().folders, flags.file));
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
  const std::string any_output = "A name that ends in .maze, .lay, .dat, .walls or .pocket";

  CLI::App* check = add("check", "List everything that is wrong with a maze", check_maze);
  check->add_option("FILE", flags->file, any_maze)->required()->type_name("");
  check->add_flag("--json", flags->json, "Print the counts and problems as JSON");

  CLI::App* convert =
      add("convert", "Write a maze in another format, and warn of what that cannot hold", convert_maze_file);
  convert->add_option("IN", flags->file, any_maze)->required()->type_name("");
  convert->add_option("OUT", flags->output, any_output)->required()->type_name("");

  CLI::App* generate = add("generate", "Make a symmetric maze from a seed", generate_maze_file);
  add_seed(*generate, flags->seed, "The same seed and size always give the same maze (default: 0)");
  generate
      ->add_option("--size", flags->size,
                   concat("Each side from ", min_generated_side, " to ", max_maze_side, " (default: 28x31)"))
      ->type_name("WxH");
  generate->add_option("--output", flags->output, any_output)->required()->type_name("FILE");

  CLI::App* render = add("render", "Draw a maze, or a sheet of several, as a PNG", render_mazes);
  render->add_option("FILE", flags->files, any_maze)->required()->type_name("");
  render->add_option("--output", flags->output, "A name that ends in .png")->required()->type_name("FILE");
  add_number(*render, "--scale", flags->scale, 1, 8, "Enlarges the picture (default: 2)");

  CLI::App* edit = add("edit", "Open the editor", edit_maze);
  edit->add_option("FILE", flags->file, any_maze + ", or a new file")->type_name("");
  edit->add_flag("--terminal", flags->terminal, "Edit in the terminal");
}

}  // namespace wakka
