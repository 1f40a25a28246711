#include "cli/flags.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "games/minds/all_minds.hpp"
#include "maze/files/built_in.hpp"
#include "platform/thread_pool.hpp"
#include "replay/choose_maze.hpp"
#include "tiled/tiled.hpp"

namespace wakka {
namespace {

std::string options_help() {
  std::string help = "Options for --set:\n";
  const auto add = [&help](std::string_view game, const Option& option) {
    const std::string default_value =
        option.default_value < option.low ? "" : concat("; default ", option.to_text(option.default_value));
    help += fmt::format("  {:<8} {:<11} {}{}\n{:23}{}\n", game, option.key, option.allowed(), default_value, "",
                        option.help);
  };
  for (const Option& option : {ghosts_option, ghost_speed_option, fright_option, start_option}) add("any", option);
  Option minds = mind_options().front();
  minds.key = "mind_1..4";
  add("any", minds);
  for (const GameInfo* game : all_games()) {
    for (const Option& option : game->options) add(game->name, option);
  }
  return help;
}

}  // namespace

CLI::Option* add_seed(CLI::App& command, std::uint64_t& seed, const std::string& help) {
  return add_number(command, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(), help);
}

CLI::Option* add_threads(CLI::App& command, int& threads) {
  threads = core_count();
  return add_number(command, "--threads", threads, 1, max_threads,
                    "Threads to use (default: all cores). The results do not depend on it");
}

void add_legend(CLI::App& command, Legend& legend) {
  const std::string help =
      concat("What each sign of a grid is, such as 'wall=1,3-8 dot=0 floor=space,rest'.\nThe roles are ",
             join(sign_role_names, ", "));
  const auto read = [&legend](const std::string& text) { legend = Legend(text); };
  command.add_option_function<std::string>("--legend", read, help)->type_name("ROLE=SIGNS");
}

void add_reading(CLI::App& command, ReadOptions& options) {
  options = with_tiled();
  add_legend(command, options.legend);
  command.add_flag("--furnish", options.furnishes, "Add the player, ghosts and house that a maze lacks");
}

CLI::Option* add_output(CLI::App& command, const std::string& flag, OutputFile& output, const std::string& help) {
  CLI::Option* name = command.add_option(flag, output.name, help)->type_name(flag.starts_with('-') ? "FILE" : "");
  command.add_flag(
      "--force", output.force,
      "Overwrite the output. Otherwise a different maze, series, pattern or replay there is renamed to NAME-old");
  return name;
}

Replay read_named_replay(const Path& file) {
  Replay replay = read_replay(file);
  if (!replay.finished)
    say(concat(display_name(file), ": the recording was cut off; it plays up to tick ", replay.inputs.size()));
  return replay;
}

void SetupFlags::add_to(CLI::App& command) {
  std::vector<std::string_view> names;
  for (const GameInfo* game : all_games()) names.push_back(game->name);
  game_ = command.add_option("GAME", setup_.game, concat(join(names, ", "), " (default: ", setup_.game, ')'))
              ->type_name("");
  const std::string maze_help = concat("A maze file, or one of ", join(built_in_maze_names(), ", "), ".\n",
                                       "For one maze a level, repeat this, or name a folder, a .series file,\n",
                                       "tour for the twelve of the tour, or random for ever new ones");
  command.add_option("--maze", mazes_, maze_help)->type_name("NAME|FILE")->allow_extra_args(false);
  add_reading(command, reading_);
  level_ = add_number(command, "--level", setup_.level, 1, max_level, "The level to start on (default: 1)");
  lives_ = add_number(command, "--lives", setup_.lives, 1, max_lives, "Lives, the one in play included (default: 3)");
  seed_ = add_seed(command, setup_.seed, "Decides all that is random");
  command.add_option("--set", assignments_, "One of the options below; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command.footer(options_help());
}

Setup SetupFlags::setup(const Setup& base) const {
  Setup setup = base;
  if (game_->count() > 0) setup.game = game_named(setup_.game).name;
  if (setup.game != base.game) setup.options.clear();
  if (level_given()) setup.level = setup_.level;
  if (lives_->count() > 0) setup.lives = setup_.lives;
  if (seed_given()) setup.seed = setup_.seed;
  for (const std::string& assignment : assignments_) setup.set(assignment);
  setup = Game(setup).setup();
  if (mazes_.empty() && (reading_.furnishes || !reading_.legend.empty()))
    throw UsageError(reading_.furnishes ? "--furnish" : "--legend", " is for the file that --maze names");
  if (!setup_.mazes.empty()) setup.use({.mazes = setup_.mazes});
  const std::string warnings = mazes_.empty() || !setup_.mazes.empty() ? "" : choose_mazes(setup, mazes_, reading_);
  if (!warnings.empty()) say(warnings);
  return setup;
}

Setup SetupFlags::setup_for(const PatternFile& pattern) const {
  if (pattern.lacks_its_maze && mazes_.empty())
    say("this pattern was made on a maze that it does not hold; name that with --maze");
  return setup(pattern.setup.value_or(Setup{}));
}

CLI::Option* add_bot_flags(CLI::App& command, BotOptions& bot, std::string_view help) {
  std::string text(help);
  for (const BotInfo& known : all_bots()) text += concat('\n', known.name, ": ", known.help);
  const auto choose = [&bot](const std::string& name) { bot.name = bot_named(name).name; };
  CLI::Option* flag = command.add_option_function<std::string>("--bot", choose, text)->type_name("NAME");
  add_number(command, "--budget", bot.budget, min_budget, max_budget,
             "Steps of look-ahead for each cell that the search bot walks");
  command.add_flag("--see-luck", bot.sees_luck, "Let the search bot know the random draws to come");
  return flag;
}

}  // namespace wakka
