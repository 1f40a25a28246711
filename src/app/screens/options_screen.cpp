#include "app/screens/options_screen.hpp"

#include "app/storage/link.hpp"
#include "core/encoding.hpp"
#include "core/text.hpp"
#include "maze/built_in.hpp"
#include "replay/choose_maze.hpp"

namespace wakka {

OptionsScreen::OptionsScreen(Shell& shell, Launch launch)
    : MenuScreen(shell, launch.practice ? "PRACTICE" : "OPTIONS"), launch_(std::move(launch)) {
  for (const GameInfo* game : all_games()) {
    if (game->name == launch_.setup.game) game_ = games_.size();
    games_.emplace_back(game->title);
  }
  const Setup& setup = launch_.setup;
  if (uses_own_mazes(setup)) launch_.setup.mazes.clear();
  const std::string given = setup.mazes.empty() ? "its own" : first_characters(setup.mazes.front()->plan().name, 20);
  mazes_ = {setup.random_mazes ? "random" : given, "random"};
  for (const std::string& name : built_in_maze_names()) mazes_.push_back(name);
  maze_sources_ = mazes_;
  for (const Path& file : files_in(shell.host().folders.mazes())) {
    mazes_.push_back(first_characters(display_name(file.stem()), 20));
    maze_sources_.push_back(file.string());
  }
  pattern_files_ = files_in(shell.host().folders.patterns());
  patterns_ = {launch_.pattern.empty() ? "none" : "the one opened"};
  for (const Path& file : pattern_files_) patterns_.push_back(first_characters(display_name(file.stem()), 20));
  players_ = {"you"};
  for (const BotInfo& bot : all_bots()) players_.push_back(concat(bot.name, " bot"));
}

Item OptionsScreen::choice(std::string label, const std::vector<std::string>& names, std::size_t& chosen,
                           std::string note) {
  const auto adjust = [&chosen, count = static_cast<int>(names.size())](int step) {
    chosen = static_cast<std::size_t>(wrap(static_cast<int>(chosen) + step, count));
  };
  return {.row = {std::move(label), names[chosen]}, .adjust = adjust, .note = std::move(note)};
}

Launch OptionsScreen::chosen_launch() const {
  Launch launch = launch_;
  if (launch.setup.game != all_games()[game_]->name) launch.setup.options.clear();
  launch.setup.game = all_games()[game_]->name;
  if (maze_ > 0) choose_maze(launch.setup, maze_sources_[maze_]);
  if (pattern_ > 0) launch.pattern = read_pattern(pattern_files_[pattern_ - 1]);
  if (player_ > 0) launch.bot = BotOptions{std::string(all_bots()[player_ - 1].name)};
  return launch;
}

void OptionsScreen::add_game_options(std::vector<Item>& items, const GameInfo& game) {
  Launch plain{.setup = {.game = std::string(game.name)}};
  if (game.name == launch_.setup.game) plain = launch_;
  const Setup setup = plain.with(shell().settings());
  for (const Option& option : game.options) {
    if (option.default_value < option.low) continue;  // For the command line.
    items.push_back(option_item(option, setup[option], [this, &game, &option](int value) {
      launch_.setup.options.erase(std::string(option.key));
      shell().change_settings([&](Settings& settings) {
        settings.games[std::string(game.name)][std::string(option.key)] = option.to_text(value);
      });
    }));
  }
}

std::vector<Item> OptionsScreen::items() {
  const GameInfo& game = *all_games()[game_];
  int& level = launch_.setup.level;
  std::vector<Item> items{
      {.row = {"Start"},
       .choose = [this] { start_game(shell(), chosen_launch()); },
       .note = launch_.practice ? "Endless lives, overlays, rewind and slow motion." : ""},
      choice("Game", games_, game_, std::string(game.description)),
      choice("Maze", mazes_, maze_, "Any maze plays in any game. Random is a new one on every level."),
      {.row = {"Level", concat(level)},
       .adjust = [&level](int step) { level = 1 + wrap(level - 1 + step, max_level); },
       .note = concat("From 1 to ", max_level, '.')}};
  add_game_options(items, game);
  if (patterns_.size() > 1 || !launch_.pattern.empty()) {
    items.push_back(choice("Pattern", patterns_, pattern_,
                           launch_.practice ? "Drawn ahead of you as a guide." : "Plays by itself."));
  }
  items.push_back(choice("Player", players_, player_, "Play, or watch a bot."));
  if (const auto& share = shell().host().share_link) {
    items.push_back({.row = {"Make a link"},
                     .choose = [this, share] { share(link_to(chosen_launch().new_game(shell().settings()).setup())); },
                     .note = "It carries the game, its options, its seed and its maze."});
  }
  return items;
}

}  // namespace wakka
