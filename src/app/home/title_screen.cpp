#include "app/common/house_items.hpp"
#include "app/common/items.hpp"
#include "app/home/screens.hpp"
#include "core/error.hpp"
#include "games/conditions.hpp"
#include "games/house.hpp"
#include "maze/files/built_in.hpp"
#include "play/demo.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

constexpr std::chrono::seconds title_time{12};
constexpr std::chrono::seconds demo_time{35};

/// A game's front door, and where a link lands: what will be played, and after a while a demonstration.
class TitleScreen : public MenuScreen {
 public:
  TitleScreen(Context& context, Plan plan)
      : MenuScreen(context, upper_case(tr(game_named(plan.setup.game).title))),
        plan_(std::move(plan)),
        info_(game_named(plan_.setup.game)) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page[block::board].click = Board::Click::first_row;
    page.show(demo_ ? demo_->scene(best_.points) : picture_);
    if (!demo_) page.scene()->time = page.scene()->show_time = shown_for_;
    if (plan_.setup.series == the_tour().name) {
      page[block::title].text = upper_case(tr(the_tour().name));
      page[block::notes] = {tr("{0} in {1} mazes, easy to hard.", tr(info_.title), the_tour().mazes.size())};
    } else if (plan_.setup.random_mazes) {
      page[block::title].text = tr("ENDLESS MAZES");
      page[block::notes] = {tr("{0} in a new maze on every level.", tr(info_.title))};
    }
    if (demo_) page[block::title].text = tr("{0} DEMO", page[block::title].text);
    if (!plan_.is_plain()) show_the_setup(page);
  }

  Keymap keymap() const override { return keymap_for(Keymap::Kind::title, info_); }

  bool press(const Press& press) override {
    const Option* asked = question();
    if (press.command >= Command::practice && press.command <= Command::help) {
      open_for(press.command);
    } else if (press.is(Command::pause)) {
      return MenuScreen::press({Command::confirm});  // A pad's Start.
    } else if (asked != nullptr && press.is(Command::pick) && press.number >= asked->low &&
               press.number <= asked->high) {
      answer(press.number);
      open(route::Board{plan_});
    } else if (asked != nullptr && (press.is(Command::left) || press.is(Command::right)) &&
               selected() != preset_row()) {
      const int value = context().setup_of(plan_)[*asked] + (press.is(Command::left) ? -1 : 1);
      answer(std::clamp(value, asked->low, asked->high));
      sound(MenuSound::move);
    } else {
      return MenuScreen::press(press);
    }
    return true;
  }

  void advance(Micros elapsed) override {
    shown_for_ = context().is_calm() ? title_time : shown_for_ + elapsed;
    if (demo_ && (demo_->advance(elapsed) || shown_for_ > title_time + demo_time)) {
      demo_.reset();
      shown_for_ = {};
    } else if (!demo_ && shown_for_ > title_time) {
      demo_.emplace(context().setup_of(plan_), demos_shown_++ % 2 == 0 && has_own_maze_ ? "search" : "greedy");
    }
  }

  void resume() override {
    start_over();
    select(0);
  }

  void refresh() override {
    const Setup setup = context().setup_of(plan_);
    best_ = store().scores.best(score_table_for(setup));
    has_own_maze_ = setup.random_mazes || uses_own_mazes(setup);
    offers_series_ = uses_own_mazes(setup) && !plan_.exact;

    Scene start;
    Game(setup).present(start);
    picture_ = {.theme = start.theme, .variant = start.variant, .show = "title"};
    if (info_.caption != nullptr) picture_.caption = info_.caption(setup);
    if (info_.asked_first != nullptr) picture_.caption = info_.asked_first->to_text(setup[*info_.asked_first]);
    if (!has_own_maze_) picture_ = whole_maze_scene(start);

    find_unfinished_games(setup);
    ghosts_ = plan_.exact ? std::nullopt : std::optional(ghosts_item(setup));
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    if (unfinished_) items.push_back(continuing_item(context(), *unfinished_));
    items.push_back({.row = {.label = unfinished_ ? tr("New game") : tr("Play"),
                             .value = best_.points > 0 ? tr("best {0}", best_.starred_points()) : "",
                             .detail = best_.footnote(),
                             .icon = unfinished_ ? "plus" : "play"},
                     .choose = [this] { open(route::Board{plan_}); }});
    items.front().row.is_primary = true;
    if (const Option* asked = question()) {
      items.push_back(option_item(*asked, context().setup_of(plan_)[*asked], [this](int value) { answer(value); }));
      items.back().row.detail.clear();
      items.back().row.icon = "sliders";
    }
    if (ghosts_) items.push_back(*ghosts_);
    items.push_back(action(tr("How to play"), "help", [this] { open_for(Command::help); }));
    items.push_back(more_item(context(), [this] { return the_rest(); }));
    return items;
  }

 private:
  /// The game's opening question, such as its skill level. A link has answered it already.
  const Option* question() const { return plan_.exact ? nullptr : info_.asked_first; }
  int preset_row() const { return (unfinished_ ? 2 : 1) + (question() != nullptr ? 1 : 0); }

  Item ghosts_item(const Setup& setup) {
    std::optional<Setup> custom;
    Item item = preset_item(setup, custom, [this](const Setup& chosen) {
      choose_house_rules(context(), plan_, chosen);
      start_over();
      select(preset_row());
    });
    item.row.icon = "ghost";
    if (!custom) return item;
    // One slip here would replace rules of the player's own.
    Item leading_there = house_rules_item(context(), plan_);
    leading_there.row.detail = item.row.detail;
    return leading_there;
  }

  route::Dialog the_rest() {
    std::vector<Item> items;
    if (others_unfinished_ > 0) {
      items.push_back(opening_item(context(), tr("Other unfinished games"), "load", route::UnfinishedGames{}));
      items.back().row.value = concat(others_unfinished_);
    }
    if (best_.points > 0) items.push_back(action(tr("Race your best"), "player", [this] { race_the_best(); }));
    items.push_back(house_rules_item(context(), plan_));
    if (offers_series_) add_series(items);
    items.push_back(opening_item(context(), tr("Multiplayer"), "players", route::Join{plan_}));
    if (!has_own_maze_ && plan_.exact) {
      const Setup& setup = plan_.setup;
      items.push_back(
          action(setup.series.empty() ? tr("Keep or edit the maze") : tr("Keep the series"), "maze", [this, &setup] {
            open(route::Details{setup.series.empty() ? entry_for(setup.mazes.front()->plan())
                                                     : entry_for(Series{setup.series, setup.mazes})});
          }));
    }
    for (const auto& [command, label, icon] : {std::tuple{Command::practice, tr("Practice"), "stick"},
                                               {Command::options, tr("Options"), "sliders"},
                                               {Command::scores, tr("High scores"), "cup"}}) {
      items.push_back(action(label, icon, [this, wanted = command] { open_for(wanted); }));
    }
    return {.items = items, .facts = plan_.seed_given ? Facts{{tr("Seed"), concat(plan_.setup.seed)}} : Facts()};
  }

  /// Each has a title of its own, with its own best score and unfinished game.
  void add_series(std::vector<Item>& items) {
    Plan tour = plan_;
    tour.setup.use(the_tour());
    Plan endless = plan_;
    endless.setup.use({});
    endless.setup.random_mazes = true;
    items.push_back(opening_item(context(), tr(the_tour().name), "maze", route::Title{tour}));
    items.back().row.value = tr_n("{0} maze", "{0} mazes", std::ssize(the_tour().mazes));
    items.push_back(opening_item(context(), tr("Endless random mazes"), "dice", route::Title{endless}));
  }

  void answer(int value) {
    choose_option(context(), plan_, *question(), value);
    start_over();
  }

  void start_over() {
    shown_for_ = {};
    demo_.reset();
    refresh();
  }

  void race_the_best() {
    Plan race = race_plan(store().scores.replay_of(best_), your_best);
    race.record = plan_.record;
    open(route::Board{race});
  }

  void open_for(Command command) {
    Plan practice = plan_;
    practice.mode = mode::Practice{};
    if (command == Command::practice) open(route::Options{practice});
    if (command == Command::options) open(route::Options{plan_, [this](const Plan& chosen) { plan_ = chosen; }});
    if (command == Command::scores) open(route::Scores{score_table_for(context().setup_of(plan_))});
    if (command == Command::help) open(route::Help{info_.name, context().setup_of(plan_)});
  }

  /// Enter must start what was asked for, so a title with a set-up of its own offers only a game that has it.
  void find_unfinished_games(const Setup& setup) {
    const std::vector<Entry> games =
        plan_.record.empty() ? store().library.unfinished_games(info_.name) : std::vector<Entry>();
    const auto is_alike = [&](const Entry& game, const Setup& left) {
      if (!game.is_solo || game.daily || !game.label.rival.empty()) return false;
      const auto is_the_same = [&](const Option& option) { return left[option] == setup[option]; };
      return score_table_for(left) == score_table_for(setup) && left.level == setup.level &&
             left.lives == setup.lives && std::ranges::all_of(options_of(info_), is_the_same) &&
             (!plan_.seed_given || left.seed == setup.seed);
    };
    unfinished_.reset();
    for (const Entry& game : games) {
      const std::optional<Setup> left =
          game.title.empty() ? std::nullopt : std::optional(setup_of_replay(game.read(), ""));
      if (left && is_alike(game, *left)) {
        unfinished_ = game;
        break;
      }
      if (!unfinished_ && plan_.is_plain() && (!left || preset_of(*left) == preset_of(setup))) unfinished_ = game;
    }
    others_unfinished_ = plan_.is_plain() ? games.size() - (unfinished_ ? 1 : 0) : 0;
  }

  void show_the_setup(Page& page) const {
    const Setup setup = context().setup_of(plan_);
    if (!uses_own_mazes(setup))
      page[block::facts].push_back({setup.series.empty() ? tr("Maze") : tr("Series"),
                                    setup.random_mazes ? tr("random") : mazes_in_words(setup)});
    page[block::facts].push_back({tr_as("how a game begins", "Start"),
                                  tr_n("level {1}, {0} life", "level {1}, {0} lives", setup.lives, setup.level)});
    std::vector<std::string> options;
    for (const Option& option : info_.options) {
      if (setup[option] >= option.low)
        options.push_back(concat(label_of(option), ' ', option_text(option, setup[option])));
    }
    if ((plan_.exact || !has_own_maze_) && !options.empty()) page[block::notes].push_back(join(options, ". "));
    if (!plan_.exact) return;  // Otherwise a row has them.
    std::ranges::copy(house_facts(setup), std::back_inserter(page[block::facts]));
    if (preset_of(setup) == nullptr) page[block::notes].push_back(as_sentence(house_rules_in_words(setup)));
  }

  Plan plan_;
  const GameInfo& info_;
  Scene picture_;
  bool has_own_maze_ = true;
  bool offers_series_ = false;
  std::optional<Entry> unfinished_;
  std::size_t others_unfinished_ = 0;
  std::optional<Item> ghosts_;
  Score best_;
  Micros shown_for_{};
  int demos_shown_ = 0;
  std::optional<Demo> demo_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Title& route) {
  return std::make_unique<TitleScreen>(context, route.plan);
}

}  // namespace wakka
