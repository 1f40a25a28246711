#include "app/screens/options_screen.hpp"

#include "app/patterns/pattern_launch.hpp"
#include "app/patterns/route_screen.hpp"
#include "app/screens/text_screen.hpp"
#include "app/storage/link.hpp"
#include "core/error.hpp"
#include "maze/files/reading.hpp"

namespace wakka {

OptionsScreen::OptionsScreen(Shell& shell, Launch launch, std::function<void(const Launch&)> keep)
    : MenuScreen(shell, launch.practice ? "PRACTICE" : "OPTIONS"), launch_(std::move(launch)), keep_(std::move(keep)) {
  list_games_and_mazes();
  list_patterns();
  players_.all = {{"you", [](Launch& chosen) { chosen.bot.reset(); }}};
  for (const BotInfo& bot : all_bots())
    players_.all.push_back(
        {concat(bot.name, " bot"), [&bot](Launch& chosen) { chosen.bot = BotOptions{std::string(bot.name)}; }});
  ghosts_.all = {{"their own rules", [](Launch& chosen) { chosen.ghost_bot.clear(); }}};
  for (const GhostBotInfo& bot : all_ghost_bots())
    ghosts_.all.push_back({concat(bot.name, " bot"), [&bot](Launch& chosen) { chosen.ghost_bot = bot.name; }});
}

void OptionsScreen::list_games_and_mazes() {
  if (uses_own_mazes(launch_.setup)) launch_.setup.mazes.clear();
  games_ = mazes_ = {};
  for (const GameInfo* game : all_games()) {
    const bool is_given = game->name == launch_.setup.game;
    if (is_given) games_.chosen = games_.all.size();
    games_.all.push_back({std::string(game->title), [game, is_given, options = launch_.setup.options](Launch& chosen) {
                            chosen.setup.game = game->name;
                            chosen.setup.options = is_given ? options : decltype(options){};
                          }});
  }
  list_mazes();
}

/// A pattern brings its set-up with it, and stepping off it brings back the one before.
void OptionsScreen::list_patterns() {
  const auto add = [this](std::string name, std::function<void(Launch&)> give) {
    patterns_.all.push_back({std::move(name), [this, give = std::move(give)](Launch& chosen) {
                               const std::optional<BotOptions> bot = chosen.bot;
                               without_pattern_.ghost_bot = chosen.ghost_bot;
                               chosen = without_pattern_;
                               chosen.bot = bot;
                               if (give) give(chosen);
                               list_games_and_mazes();
                             }});
  };
  add(launch_.pattern.empty() ? "none" : launch_.pattern_name, nullptr);
  for (const Entry& entry : shell().library().on(Shelf::patterns)) {
    if (!entry.picture) continue;
    const PatternFile file = parse_pattern_file(entry.read(), entry.name);
    if (keep_ && file.setup && file.setup->game != launch_.setup.game) continue;
    add(entry.name, [file, name = entry.name](Launch& chosen) { give_pattern(chosen, file, name); });
  }
}

void OptionsScreen::list_mazes() {
  const auto add = [this](std::string name, bool random, Series series) {
    mazes_.all.push_back({std::move(name), [random, series = std::move(series)](Launch& chosen) {
                            chosen.setup.use(series);
                            chosen.setup.random_mazes = random;
                          }});
  };
  const Setup& given = launch_.setup;
  if (!given.mazes.empty()) add(given.maze_name(), false, {given.series, given.mazes});
  add("the usual", false, {});
  if (given.random_mazes) mazes_.chosen = mazes_.all.size();
  add("random", true, {});
  for (const Entry& entry : shell().library().on(Shelf::mazes)) {
    if (!entry.picture) continue;
    if (const MazeFile maze = maze_of(entry); !maze.has_errors())
      add(entry.name, false, {.mazes = {playable(maze, "")}});
  }
  for (const Entry& entry : shell().library().on(Shelf::series)) {
    if (entry.picture) add(entry.name, false, read_series(entry.read(), entry.name));
  }
}

void OptionsScreen::leave() {
  Launch for_the_title = patterns_.chosen == 0 ? launch_ : without_pattern_;
  for_the_title.bot.reset();
  for_the_title.ghost_bot.clear();
  for_the_title.pattern.clear();
  if (keep_) keep_(for_the_title);
}

Item OptionsScreen::choice_item(std::string label, Choices& choices, std::string detail) {
  const auto adjust = [this, &choices](int step) {
    if (patterns_.chosen == 0) without_pattern_ = launch_;
    choices.chosen =
        static_cast<std::size_t>(wrap(static_cast<int>(choices.chosen) + step, static_cast<int>(choices.all.size())));
    choices.all[choices.chosen].apply(launch_);
  };
  return {.row = {std::move(label), choices.all[choices.chosen].name, std::move(detail)}, .adjust = adjust};
}

void OptionsScreen::ask_for_seed() {
  const TextField field{
      .text = launch_.seed_given ? concat(launch_.setup.seed) : "", .longest = 20, .digits_only = true};
  shell().open<TextScreen>("SEED", field, "A whole number. Leave it empty for a new one in each game.",
                           [this](const std::string& text) {
                             const auto seed = parse_number<std::uint64_t>(text);
                             if (!seed && !text.empty())
                               throw Error("A seed is a whole number from 0 to ", UINT64_MAX, ", not ", quote(text));
                             launch_.seed_given = seed.has_value();
                             launch_.setup.seed = seed.value_or(0);
                           });
}

/// From here on this screen plays what the link does.
void OptionsScreen::make_link() {
  launch_.setup = launch_.new_game(shell().settings()).setup().solo();
  if (uses_own_mazes(launch_.setup)) launch_.setup.mazes.clear();
  launch_.seed_given = launch_.exact = true;
  shell().host().share_link(link_to(launch_.setup));
}

std::vector<Item> OptionsScreen::items() {
  int& level = launch_.setup.level;
  std::vector<Item> items{
      {.row = {.label = "Start",
               .detail = launch_.practice ? "With endless lives, overlays, rewind and slow motion." : "",
               .icon = "play"},
       .choose = [this] {
         if (keep_) shell().close();  // So that the game comes back to its title, which can continue it.
         start_game(shell(), launch_);
       }}};
  if (!keep_) {
    items.push_back(
        {.row = {.label = "Pattern book", .detail = "A route to learn for every arcade level.", .icon = "maze"},
         .choose = [this] { open_pattern_book(shell(), launch_.with(shell().settings())); }});
  }
  if (!keep_) items.push_back(choice_item("Game", games_, ""));
  items.push_back(
      choice_item("Maze", mazes_, "Any maze or series plays in any game. Random is a new one on every level."));
  items.push_back({.row = {"Level", concat(level)},
                   .adjust = [&level](int step) { level = 1 + wrap(level - 1 + step, max_level); }});
  const Setup setup = launch_.with(shell().settings());
  for (const Option& option : game_named(setup.game).options) {
    if (option.default_value < option.low) continue;  // For the command line.
    items.push_back(
        option_item(option, setup[option], [this, &option](int value) { launch_.choose(shell(), option, value); }));
  }
  items.push_back({.row = {"Seed", launch_.seed_given ? concat(setup.seed) : "new each game",
                           "The same seed and the same moves give the same game."},
                   .choose = [this] { ask_for_seed(); }});
  if (patterns_.all.size() > 1 || !launch_.pattern.empty())
    items.push_back(
        choice_item("Pattern", patterns_, launch_.practice ? "Drawn ahead of you as a guide." : "Plays by itself."));
  items.push_back(
      choice_item("Player", players_, launch_.bot ? concat("It ", bot_named(launch_.bot->name).help, '.') : ""));
  if (!launch_.has_a_pattern())
    items.push_back(
        choice_item("Ghosts", ghosts_, launch_.ghost_bot.empty() ? "" : "A game against a bot enters no score."));
  if (shell().host().share_link && keep_) {
    items.push_back({.row = {.label = "Make a link",
                             .detail = "A friend who opens it gets exactly the game that you start here.",
                             .icon = "share"},
                     .choose = [this] { make_link(); }});
  }
  return items;
}

}  // namespace wakka
