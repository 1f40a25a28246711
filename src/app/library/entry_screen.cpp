#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/library/screens.hpp"
#include "games/game.hpp"
#include "replay/choose_maze.hpp"

namespace wakka {
namespace {

/// One maze, replay, pattern or series, and all that can be done with it.
class EntryScreen : public MenuScreen {
 public:
  EntryScreen(Context& context, Entry entry) : MenuScreen(context, ""), entry_(std::move(entry)) {
    check_the_maze();
    has_a_copy_ =
        entry_.home == Entry::Home::outside && !maze_.has_errors() && context.store.library.kept_copy_of(entry_);
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page[block::title].text = entry_.shown_name();
    if (entry_.picture) page.show(*entry_.picture);
    if (entry_.shelf != Shelf::mazes) page[block::notes] = {listed({entry_.detail, entry_.tag})};
    if (entry_.home == Entry::Home::outside && !has_a_copy_)
      page[block::notes].emplace_back(tr("Not in your library yet."));
    if (maze_.needs_a_legend) {
      page[block::notes].emplace_back(tr("Its signs are not known yet, so this picture is a guess."));
      return;
    }
    for (const Problem& problem : std::span(maze_.problems).first(std::min<std::size_t>(maze_.problems.size(), 2))) {
      // Someone who drew the maze has never seen its file, and the editor marks the place.
      const bool is_a_file = entry_.home == Entry::Home::outside && !entry_.file.empty() && !problem.is_about_it_all;
      page[block::notes].push_back(
          is_a_file ? tr("Line {0}, column {1}: {2}", problem.where.line, problem.where.column, problem.summary())
                    : capitalised(problem.summary()));
    }
  }

  void refresh() override {
    if (!entry_.is_stored()) return;
    if (!file_exists(entry_.file)) {
      close();
      return;
    }
    entry_ = store().library.stored(entry_.shelf, entry_.file);
    can_go_on_ = entry_.home == Entry::Home::unfinished || can_be_continued(entry_);
    check_the_maze();
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    add_uses(items);
    if (entry_.could_be_kept() && !maze_.has_errors()) {
      const auto keep = [this] {
        entry_ = keep_in_library(context(), entry_);
        refresh();
      };
      items.push_back(action(tr("Keep this one"), "star", keep));
    }
    const auto rename = [this](const std::string& name) { entry_ = store().library.rename(entry_, name); };
    if (entry_.is_stored()) {
      items.push_back(action(tr("Rename"), "pencil", [this, rename] { ask_for_name(context(), entry_.name, rename); }));
    }
    for (Item& item : sharing_items(context(), [this] { return entry_; })) items.push_back(std::move(item));
    if (entry_.is_stored()) {
      items.push_back(action(tr("Delete"), "bin", [this] {
        delete_entry(context(), entry_);
        close();
      }));
    }
    return items;
  }

 private:
  void check_the_maze() {
    if (entry_.shelf != Shelf::mazes) return;
    maze_ = maze_of(entry_);
    look_for_hazards(maze_);
  }

  void add_games(std::vector<Item>& items) {
    for (const GameInfo* game : all_games()) {
      const auto play = [this, game] {
        Setup setup{.game = std::string(game->name)};
        setup.use(entry_.shelf == Shelf::series ? read_series(entry_.read(), entry_.name)
                                                : Series{.mazes = {playable(maze_, "")}});
        open_game(context(), {.setup = std::move(setup)});
      };
      items.push_back(action(tr("Play it in {0}", tr(game->title)), "play", play));
    }
  }

  void add_series_uses(std::vector<Item>& items) {
    add_games(items);
    items.push_back(action(entry_.is_stored() ? tr("Change its mazes") : tr("See its mazes"), "maze", [this] {
      read_series(entry_.read(), entry_.name);  // A damaged one says so here.
      open(route::SeriesMazes{entry_});
    }));
  }

  void add_uses(std::vector<Item>& items) {
    if (entry_.shelf == Shelf::mazes) add_maze_uses(items);
    if (entry_.shelf == Shelf::replays) {
      items.push_back(action(tr("Watch it"), "eye", [this] { open(watching(entry_)); }));
      if (entry_.is_solo) {
        items.push_back(action(tr("Race it"), "player", [this] {
          open(route::Board{race_plan(decode_replay(entry_.read(), entry_.name), entry_.rival_name())});
        }));
      }
      if (can_go_on_)
        items.push_back(action(tr("Continue it"), "play", [this] { replace(route::Continue{entry_.file}); }));
    }
    if (entry_.shelf == Shelf::patterns) add_pattern_uses(items);
    if (entry_.shelf == Shelf::series) add_series_uses(items);
  }

  void add_maze_uses(std::vector<Item>& items) {
    if (!maze_.has_errors()) add_games(items);
    const std::string editing = entry_.label.unfinished ? tr("Go on editing") : tr("Edit it");
    items.push_back(action(maze_.needs_a_legend ? tr("Say what its signs are") : editing, "pencil",
                           [this] { open_in_editor(context(), entry_); }));
  }

  void add_pattern_uses(std::vector<Item>& items) {
    const auto read = [this] { return parse_pattern_file(entry_.read(), entry_.name); };
    const auto plan_of = [this, read](Mode mode) {
      Plan plan{.mode = std::move(mode)};
      give_pattern(plan, read(), entry_.name);
      return plan;
    };
    // The player must say what a pattern is for, if it does not.
    const auto use = [this, read](const Plan& plan) {
      if (plan.exact && !read().lacks_its_maze) {
        plan.is<mode::Practice>() ? open(route::Board{plan}) : watch_pattern(context(), plan);
        return;
      }
      open(route::Options{plan});
      notify(read().lacks_its_maze ? tr("This pattern was made on another maze: choose it here")
                                   : tr("This pattern does not say which game and level it is for: choose them here"));
    };
    items.push_back(action(tr("Practise with it"), "stick", [=] { use(plan_of(mode::Practice{})); }));
    items.push_back(action(tr("Watch it play"), "eye", [=] { use(plan_of(mode::Pattern{})); }));
    items.push_back(
        action(tr("See its route"), "maze", [=, this] { open(route::PatternMap{plan_of(mode::Practice{})}); }));
  }

  Entry entry_;
  MazeFile maze_;
  bool can_go_on_ = false;
  bool has_a_copy_ = false;  ///< In the library.
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Details& route) {
  return std::make_unique<EntryScreen>(context, route.entry);
}

}  // namespace wakka
