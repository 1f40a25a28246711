#include "app/common/house_items.hpp"
#include "app/common/items.hpp"
#include "app/common/maze_choices.hpp"
#include "app/home/screens.hpp"
#include "core/error.hpp"
#include "store/link.hpp"

namespace wakka {
namespace {

/// Chooses a game's maze, level, seed and options, and who plays it.
class OptionsScreen : public MenuScreen {
 public:
  /// A title screen gives `keep`, to hear of the set-up when this closes. Without it the game can be chosen too.
  OptionsScreen(Context& context, Plan plan, std::function<void(const Plan&)> keep)
      : MenuScreen(context, plan.is<mode::Practice>() ? tr("PRACTICE") : tr("OPTIONS")),
        plan_(std::move(plan)),
        keep_(std::move(keep)) {
    list_games_and_mazes();
    list_patterns();
    players_.all = {{tr("you"), [](Plan& chosen) { chosen.lineup.player.reset(); }}};
    for (const BotInfo& bot : all_bots())
      players_.all.push_back({tr("{0} bot", tr(bot.name)),
                              [&bot](Plan& chosen) { chosen.lineup.player = BotOptions{std::string(bot.name)}; }});
    ghosts_.all = {{tr("none"), [](Plan& chosen) { chosen.lineup.ghosts.clear(); }}};
    for (const GhostBotInfo& bot : all_ghost_bots())
      ghosts_.all.push_back({tr("{0} bot", tr(bot.name)), [&bot](Plan& chosen) { chosen.lineup.ghosts = bot.name; }});
  }

  void leave() override {
    Plan for_the_title = patterns_.chosen == 0 ? plan_ : without_pattern_;
    for_the_title.lineup = {};
    for_the_title.mode = mode::Ranked{};
    if (keep_) keep_(for_the_title);
  }

 protected:
  std::vector<Item> items() override {
    int& level = plan_.setup.level;
    std::vector<Item> items{
        {.row = {.label = tr("Start"),
                 .detail =
                     plan_.is<mode::Practice>() ? tr("With endless lives, overlays, rewind and slow motion.") : "",
                 .icon = "play",
                 .is_primary = true},
         .choose = [this] {
           if (keep_) close();  // So that the game comes back to its title, which can continue it.
           open(route::Board{plan_});
         }}};
    if (!keep_) {
      items.push_back({.row = {.label = tr("Pattern book"),
                               .detail = tr("A route to learn for every arcade level."),
                               .icon = "maze"},
                       .choose = [this] { open(route::PatternMap{pattern_book_plan(context().setup_of(plan_))}); }});
    }
    if (!keep_) items.push_back(choice_item(tr("Game"), games_, ""));
    items.push_back(choice_item(tr("Maze"), mazes_,
                                tr("Any maze or series plays in any game. Random is a new one on every level.")));
    items.push_back({.row = {tr("Level"), concat(level)},
                     .adjust = [&level](int step) { level = 1 + wrap(level - 1 + step, max_level); }});
    const Setup setup = context().setup_of(plan_);
    for (const Option& option : game_named(setup.game).options) {
      if (option.default_value < option.low) continue;  // For the command line.
      items.push_back(option_item(option, setup[option],
                                  [this, &option](int value) { choose_option(context(), plan_, option, value); }));
    }
    items.push_back(house_rules_item(context(), plan_));
    items.push_back({.row = {tr("Seed"), plan_.seed_given ? concat(setup.seed) : tr("new each game"),
                             tr("The same seed and the same moves give the same game.")},
                     .choose = [this] { ask_for_seed(); }});
    if (patterns_.all.size() > 1 || !plan_.pattern().empty())
      items.push_back(
          choice_item(tr("Pattern"), patterns_,
                      plan_.is<mode::Practice>() ? tr("Drawn ahead of you as a guide.") : tr("Plays by itself.")));
    items.push_back(
        choice_item(tr("Player"), players_,
                    plan_.lineup.player ? tr("It {0}.", tr(bot_named(plan_.lineup.player->name).help)) : ""));
    if (plan_.pattern().empty())
      items.push_back(choice_item(tr("Ghost bot"), ghosts_,
                                  plan_.lineup.ghosts.empty() ? "" : tr("A game against a bot enters no score.")));
    if (host().share_link && keep_) {
      items.push_back({.row = {.label = tr("Make a link"),
                               .detail = tr("A friend who opens it gets exactly the game that you start here."),
                               .icon = "share"},
                       .choose = [this] { make_link(); }});
    }
    return items;
  }

 private:
  /// One of a list that left and right step through.
  struct Choice {
    std::string name;
    std::function<void(Plan&)> apply;
  };
  struct Choices {
    std::vector<Choice> all;
    std::size_t chosen = 0;
  };

  Item choice_item(std::string label, Choices& choices, std::string detail) {
    const auto adjust = [this, &choices](int step) {
      if (patterns_.chosen == 0) without_pattern_ = plan_;
      choices.chosen = stepped(choices.chosen, step, choices.all.size());
      choices.all[choices.chosen].apply(plan_);
    };
    return {.row = {std::move(label), choices.all[choices.chosen].name, std::move(detail)}, .adjust = adjust};
  }

  void list_games_and_mazes() {
    if (uses_own_mazes(plan_.setup)) plan_.setup.mazes.clear();
    games_ = mazes_ = {};
    for (const GameInfo* game : all_games()) {
      const bool is_given = game->name == plan_.setup.game;
      if (is_given) games_.chosen = games_.all.size();
      games_.all.push_back({tr(game->title), [game, is_given, options = plan_.setup.options](Plan& chosen) {
                              chosen.setup.game = game->name;
                              chosen.setup.options = is_given ? options : decltype(options){};
                            }});
    }
    list_mazes();
  }

  void list_mazes() {
    const MazeChoices mazes(store().library, plan_.setup);
    for (const MazeChoices::Choice& maze : mazes.all)
      mazes_.all.push_back({maze.name, [maze](Plan& chosen) { maze.apply(chosen.setup); }});
    mazes_.chosen = mazes.chosen;
  }

  /// A pattern brings its set-up with it, and stepping off it brings back the one before.
  void list_patterns() {
    const auto add = [this](std::string name, std::function<void(Plan&)> give) {
      patterns_.all.push_back({std::move(name), [this, give = std::move(give)](Plan& chosen) {
                                 without_pattern_.lineup = chosen.lineup;
                                 chosen = without_pattern_;
                                 if (give) give(chosen);
                                 list_games_and_mazes();
                               }});
    };
    add(plan_.pattern().empty() ? tr("none") : plan_.pattern().name, nullptr);
    for (const Entry& entry : store().library.on(Shelf::patterns)) {
      if (!entry.picture) continue;
      const PatternFile file = parse_pattern_file(entry.read(), entry.name);
      if (keep_ && file.setup && file.setup->game != plan_.setup.game) continue;
      add(entry.name, [file, name = entry.name](Plan& chosen) { give_pattern(chosen, file, name); });
    }
  }

  void ask_for_seed() {
    const TextField field{.text = plan_.seed_given ? concat(plan_.setup.seed) : "", .longest = 20, .digits_only = true};
    open(route::Question{tr("SEED"), field, tr("A whole number. Leave it empty for a new one in each game."),
                         [this](const std::string& text) {
                           const auto seed = parse_number<std::uint64_t>(text);
                           if (!seed && !text.empty())
                             throw Error(
                                 tr("A seed is a whole number from 0 to {0}, not {1}", UINT64_MAX, quote(text)));
                           plan_.seed_given = seed.has_value();
                           plan_.setup.seed = seed.value_or(0);
                         }});
  }

  /// From here on this screen plays what the link does.
  void make_link() {
    plan_.setup = plan_.new_game(settings().games).setup().solo();
    if (uses_own_mazes(plan_.setup)) plan_.setup.mazes.clear();
    plan_.seed_given = plan_.exact = true;
    host().share_link(link_to(plan_.setup), "");
  }

  Plan plan_;
  Plan without_pattern_;  ///< As it was before one was chosen here.
  std::function<void(const Plan&)> keep_;
  Choices games_, mazes_, patterns_, players_, ghosts_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Options& route) {
  return std::make_unique<OptionsScreen>(context, route.plan, route.keep);
}

}  // namespace wakka
