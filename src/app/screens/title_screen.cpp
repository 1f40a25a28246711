#include "app/screens/title_screen.hpp"

#include "app/library/entry_screen.hpp"
#include "app/screens/help_screen.hpp"
#include "app/screens/options_screen.hpp"
#include "app/screens/scores_screen.hpp"
#include "app/storage/game_log.hpp"
#include "app/together/join_screen.hpp"
#include "core/error.hpp"
#include "maze/files/built_in.hpp"
#include "view/page/still_scene.hpp"

namespace wakka {
namespace {

constexpr std::chrono::seconds title_time{12};
constexpr std::chrono::seconds demo_time{35};

}  // namespace

TitleScreen::TitleScreen(Shell& shell, Launch launch)
    : MenuScreen(shell, upper_case(game_named(launch.setup.game).title)),
      launch_(std::move(launch)),
      info_(game_named(launch_.setup.game)) {}

void TitleScreen::resume() {
  const bool could_continue = unfinished_.has_value();
  shown_for_ = {};
  demo_.reset();
  refresh();
  if (unfinished_ || could_continue) select(0);
}

void TitleScreen::refresh() {
  const Setup setup = launch_.with(shell().settings());
  best_ = shell().scores().best(score_table_for(setup));
  has_own_maze_ = setup.random_mazes || uses_own_mazes(setup);
  offers_series_ = uses_own_mazes(setup) && !launch_.exact;

  Scene start;
  Game(setup).present(start);
  picture_ = {.theme = start.theme, .variant = start.variant, .show = "title"};
  if (info_.caption != nullptr) picture_.caption = info_.caption(setup);
  if (info_.asked_first != nullptr) picture_.caption = info_.asked_first->to_text(setup[*info_.asked_first]);
  if (!has_own_maze_) picture_ = whole_maze_scene(start);

  // Enter must start what was asked for, so a title with a set-up of its own offers only a game that has it.
  unfinished_.reset();
  const std::optional<Path> file = unfinished_game(shell().host().folders, info_.name);
  if (!file || !launch_.record.empty()) return;
  try {
    const Setup left = setup_of_replay(read_file(*file, replay_limit), "");
    const auto is_the_same = [&](const Option& option) { return left[option] == setup[option]; };
    const bool is_alike = left.is_solo() && score_table_for(left) == score_table_for(setup) &&
                          left.level == setup.level && left.lives == setup.lives &&
                          std::ranges::all_of(info_.options, is_the_same) &&
                          (!launch_.seed_given || left.seed == setup.seed);
    if (launch_.is_plain() || is_alike) unfinished_ = shell().library().stored(Shelf::replays, *file);
  } catch (const Error&) {
    // The library shows it as damaged.
  }
}

void TitleScreen::show_the_setup(Page& page) const {
  const Setup setup = launch_.with(shell().settings());
  if (!uses_own_mazes(setup))
    page.facts.push_back({setup.series.empty() ? "Maze" : "Series", setup.random_mazes ? "random" : setup.maze_name()});
  page.facts.push_back(
      {"Start", concat("level ", setup.level, ", ", setup.lives, setup.lives == 1 ? " life" : " lives")});
  if (launch_.seed_given) page.facts.push_back({"Seed", concat(setup.seed)});
  std::vector<std::string> options;
  for (const Option& option : info_.options) {
    if (setup[option] >= option.low)
      options.push_back(concat(as_label(option.key), ' ', option_text(option, setup[option])));
  }
  if ((launch_.exact || !has_own_maze_) && !options.empty()) page.notes.push_back(join(options, ". "));
}

void TitleScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.scene_chooses = true;
  page.scene = demo_ ? demo_->scene(best_.points) : picture_;
  if (!demo_) page.scene->time = page.scene->show_time = shown_for_;
  if (launch_.setup.series == the_tour().name) {
    page.title = upper_case(the_tour().name);
    page.notes = {concat(info_.title, " in ", the_tour().mazes.size(), " mazes, easy to hard.")};
  } else if (launch_.setup.random_mazes) {
    page.title = "ENDLESS MAZES";
    page.notes = {concat(info_.title, " in a new maze on every level.")};
  }
  if (demo_) page.title += " DEMO";
  if (!launch_.is_plain()) show_the_setup(page);
}

/// Each has a title of its own, with its own best score and unfinished game.
void TitleScreen::add_series(std::vector<Item>& items) {
  Launch tour = launch_;
  tour.setup.use(the_tour());
  Launch endless = launch_;
  endless.setup.use({});
  endless.setup.random_mazes = true;
  items.push_back(
      {.row = {.label = the_tour().name, .value = counted(std::ssize(the_tour().mazes), "maze"), .icon = "maze"},
       .choose = [this, tour] { shell().open<TitleScreen>(tour); }});
  items.push_back({.row = {.label = "Endless random mazes", .icon = "dice"},
                   .choose = [this, endless] { shell().open<TitleScreen>(endless); }});
}

std::vector<Item> TitleScreen::items() {
  std::vector<Item> items;
  if (unfinished_) {
    items.push_back(
        {.row = {.label = "Continue",
                 .value = unfinished_->label.scores.empty() ? counted(unfinished_->label.points.value_or(0), "point")
                                                            : "two players",
                 .detail = launch_.is_plain() ? as_label(unfinished_->conditions) : "",
                 .icon = "play"},
         .choose = [this] { continue_game(shell(), unfinished_->file); }});
  }
  items.push_back({.row = {.label = unfinished_ ? "New game" : "Play",
                           .value = best_.points > 0 ? "best " + best_.starred_points() : "",
                           .detail = best_.footnote(),
                           .icon = unfinished_ ? "plus" : "play"},
                   .choose = [this] { start_game(shell(), launch_); }});
  if (const Option* asked = question()) {
    items.push_back(
        option_item(*asked, launch_.with(shell().settings())[*asked], [this](int value) { answer(value); }));
    items.back().row.detail.clear();
    items.back().row.icon = "ghost";
  }
  if (best_.points > 0)
    items.push_back({.row = {.label = "Race your best", .icon = "player"}, .choose = [this] { race_the_best(); }});
  if (offers_series_) add_series(items);
  items.push_back(
      {.row = {.label = "Multiplayer", .icon = "players"}, .choose = [this] { shell().open<JoinScreen>(launch_); }});
  if (!has_own_maze_ && launch_.exact) {
    const Setup& setup = launch_.setup;
    items.push_back(
        {.row = {.label = setup.series.empty() ? "Keep or edit the maze" : "Keep the series", .icon = "maze"},
         .choose = [this, &setup] {
           shell().open<EntryScreen>(setup.series.empty() ? entry_for(setup.mazes.front()->plan())
                                                          : entry_for(Series{setup.series, setup.mazes}));
         }});
  }
  for (const auto& [command, label, icon] : {std::tuple{Command::practice, "Practice", "stick"},
                                             {Command::options, "Options", "sliders"},
                                             {Command::scores, "High scores", "cup"},
                                             {Command::help, "How to play", "help"}}) {
    items.push_back({.row = {.label = label, .icon = icon}, .choose = [this, wanted = command] { open(wanted); }});
  }
  return items;
}

void TitleScreen::race_the_best() {
  const std::vector<Score> top = shell().scores().top(score_table_for(launch_.with(shell().settings())));
  const Path replay = top.empty() ? Path() : shell().scores().replay_of(top.front());
  if (replay.empty()) throw Error("That score's replay is gone");
  Launch race = race_launch(read_replay(replay), "your best");
  race.record = launch_.record;
  start_game(shell(), race);
}

void TitleScreen::open(Command command) {
  Launch practice = launch_;
  practice.practice = true;
  if (command == Command::practice) shell().open<OptionsScreen>(practice);
  if (command == Command::options)
    shell().open<OptionsScreen>(launch_, [this](const Launch& chosen) { launch_ = chosen; });
  if (command == Command::scores) shell().open<ScoresScreen>(score_table_for(launch_.with(shell().settings())));
  if (command == Command::help) shell().open<HelpScreen>(info_);
}

bool TitleScreen::press(const Press& press) {
  const Option* asked = question();
  if (press.command >= Command::practice && press.command <= Command::help) {
    open(press.command);
  } else if (press.is(Command::pause)) {
    return MenuScreen::press({Command::confirm});  // A pad's Start.
  } else if (asked != nullptr && press.is(Command::pick) && press.number >= asked->low && press.number <= asked->high) {
    answer(press.number);
    start_game(shell(), launch_);
  } else if (asked != nullptr && (press.is(Command::left) || press.is(Command::right))) {
    const int value = launch_.with(shell().settings())[*asked] + (press.is(Command::left) ? -1 : 1);
    answer(std::clamp(value, asked->low, asked->high));
    shell().sound(MenuSound::move);
  } else {
    return MenuScreen::press(press);
  }
  return true;
}

void TitleScreen::answer(int value) {
  launch_.choose(shell(), *question(), value);
  shown_for_ = {};
  demo_.reset();
  refresh();
}

void TitleScreen::advance(Micros elapsed) {
  shown_for_ += elapsed;
  if (demo_ && (demo_->advance(elapsed) || shown_for_ > title_time + demo_time)) {
    demo_.reset();
    shown_for_ = {};
  } else if (!demo_ && shown_for_ > title_time) {
    demo_.emplace(launch_.with(shell().settings()), demos_shown_++ % 2 == 0 && has_own_maze_ ? "search" : "greedy");
  }
}

}  // namespace wakka
