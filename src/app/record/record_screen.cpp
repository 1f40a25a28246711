#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/marks/loss_marks.hpp"
#include "app/record/reading_screen.hpp"
#include "app/record/record_pages.hpp"
#include "app/record/screens.hpp"
#include "replay/pattern/pattern_book.hpp"

namespace wakka {
namespace {

/// How the player is doing. The menus that it opens have copies of what they show, because a game that is played on
/// top of them changes the games that are kept.
class RecordScreen : public ReadingScreen {
 public:
  explicit RecordScreen(Context& context) : ReadingScreen(context, tr("YOUR RECORD")) {}

  void compose(Page& page) override {
    ReadingScreen::compose(page);
    if (is_read()) page.add(overview_);
  }

  void refresh() override { read_the_games(); }

 protected:
  void take_in_the_games() override {
    games_ = past().games();
    tables_ = tables_of(games_);
    patterns_ = pattern_stats(training_history(past(), store().training));
    streak_ = streak_in(store().progress.daily_results(), host().today());
    turn_to(std::ranges::count(tables_, table_) > 0 || tables_.empty() ? table_ : tables_.front());
  }

  std::vector<Item> items() override {
    if (!is_read()) return {};
    std::vector<Item> items{primary(opening_item(context(), tr("Train"), "stick", route::Train{}))};
    items.front().row.value = tr("your own mistakes");
    const auto add = [&items](bool is_wanted, std::string label, std::string_view icon, std::function<void()> choose) {
      if (is_wanted) items.push_back(action(std::move(label), icon, std::move(choose)));
    };
    if (!tables_.empty())
      items.push_back({.row = {tr("Game"), stats_->title()}, .adjust = [this](int step) { step_table(step); }});
    add(stats_->deaths() > 0, tr("Where you die"), "ghost", [this] { open_the_deaths(); });
    add(has_corners_, tr("Corners"), "maze", [this] { open_the_corners(); });
    add(!stats_->times.empty(), tr("Level times"), "slow", [this] { open_the_times(); });
    add(!patterns_.empty(), tr("Pattern book"), "dots", [this] { open_the_patterns(); });
    add(true, tr("High scores"), "cup", [this] {
      open(route::Scores{table_.empty() || table_ == daily_table ? score_table_for(context().setup_of({})) : table_});
    });
    return items;
  }

 private:
  /// A page for each maze and each choice of ghost.
  struct Maps {
    std::vector<std::string> mazes;
    std::vector<std::string> ghosts;
    std::vector<Page> pages;
    int maze = 0;
    int ghost = 0;
  };

  void step_table(int step) {
    const auto place = static_cast<int>(std::ranges::find(tables_, table_) - tables_.begin());
    turn_to(tables_[static_cast<std::size_t>(stepped(place, step, tables_.size()))]);
  }

  void turn_to(const std::string& table) {
    table_ = table;
    stats_.emplace(table_, games_);
    has_corners_ =
        std::ranges::any_of(stats_->mazes, [](const auto& maze) { return maze.second.losses.has_corners(); });
    overview_ = {};
    if (stats_->games.empty()) {
      overview_[block::notes] = {tr("Play a game, and this will show your scores over time and where you die.")};
      return;
    }
    show_scores(overview_, *stats_);
    if (streak_ > 0) overview_[block::facts].push_back({tr("Daily game"), streak_in_words(streak_)});
  }

  void open_the_deaths() {
    Maps maps{.ghosts = {tr("all")}};
    std::vector<std::optional<std::size_t>> ghosts{std::nullopt};
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
      if (stats_->deaths_by_ghost[ghost] == 0) continue;
      ghosts.emplace_back(ghost);
      maps.ghosts.push_back(tr(stats_->info().ghost_names[ghost]));
    }
    for (const TableStats::InMaze* maze : mazes_of(*stats_)) {
      maps.mazes.push_back(tr("level {0}", maze->level));
      const Scene picture = picture_of(*maze, past());
      for (const std::optional<std::size_t> ghost : ghosts)
        show_deaths(maps.pages.emplace_back(), picture, maze->losses, ghost);
    }
    if (maps.pages.empty()) {
      maps.ghosts.resize(1);
      maps.pages.emplace_back()[block::notes] = {tr("Each of these games has its own maze, so there is no map.")};
    }
    for (Page& page : maps.pages) page[block::facts] = ghost_facts(*stats_);
    open_maps(tr("WHERE YOU DIE"), std::move(maps));
  }

  void open_the_corners() {
    Maps maps{.ghosts = {""}};
    for (const TableStats::InMaze* maze : mazes_of(*stats_)) {
      maps.mazes.push_back(tr("level {0}", maze->level));
      show_corners(maps.pages.emplace_back(), picture_of(*maze, past()), maze->losses);
    }
    open_maps(tr("CORNERS"), std::move(maps));
  }

  void open_maps(std::string title, Maps all) {
    const auto maps = std::make_shared<Maps>(std::move(all));
    const auto items = [maps] {
      std::vector<Item> choices;
      const auto add = [&choices](std::string label, const std::vector<std::string>& names, int& chosen) {
        if (names.size() < 2) return;
        choices.push_back({.row = {std::move(label), names[static_cast<std::size_t>(chosen)]},
                           .adjust = [&names, &chosen](int step) { chosen = stepped(chosen, step, names.size()); }});
      };
      add(tr("Ghost"), maps->ghosts, maps->ghost);
      add(tr("Maze"), maps->mazes, maps->maze);
      return choices;
    };
    open(route::Menu{std::move(title), items, [maps](Page& page) {
                       page.add(
                           maps->pages[static_cast<std::size_t>(maps->maze * std::ssize(maps->ghosts) + maps->ghost)]);
                     }});
  }

  void open_the_times() {
    std::vector<Item> levels;
    for (const auto& [level, times] : stats_->times) {
      levels.push_back({time_row(level, times), [this, name = stats_->title(), file = past().file_of(*times.best_game),
                                                 from = times.best.first_tick] {
                          route::Board best = watching(read_replay(file), name);
                          best.plan.as<mode::Watch>()->from_tick = from;
                          open(best);
                        }});
    }
    const auto items = [this, levels] {
      std::vector<Item> all = levels;
      all.insert(all.begin(),
                 option_item(setting_options[static_cast<std::size_t>(Setting::timer)], settings()[Setting::timer],
                             [this](int on) {
                               context().change_settings([on](Settings& settings) { settings[Setting::timer] = on; });
                             }));
      return all;
    };
    open(route::Menu{tr("LEVEL TIMES"), items,
                     [](Page& page) { page[block::notes] = {tr("Choose a level to watch your best.")}; }});
  }

  void open_the_patterns() {
    std::vector<Item> items;
    for (int level = 1; level <= levels_in_the_book; ++level) {
      if (levels_sharing(level).front() != level) continue;
      const PatternStats pattern = patterns_.contains(level) ? patterns_.at(level) : PatternStats{};
      items.push_back({pattern_row(level, pattern), [this, level, pattern] { open_pattern(level, pattern); }});
    }
    open(route::Menu{tr("PATTERN BOOK"), [items] { return items; }});
  }

  void open_pattern(int level, const PatternStats& pattern) {
    Page turns;
    show_pattern(turns, level, pattern);
    const Item practise = primary(action(tr("Practise it"), "stick", [this, level] {
      close();
      close();  // Both would be out of date afterwards.
      open(route::PatternMap{pattern_book_plan({.level = level})});
    }));
    open(route::Menu{upper_case(pattern_row(level, pattern).label), [practise] { return std::vector{practise}; },
                     [turns](Page& page) { page.add(turns); }});
  }

  std::string table_;
  std::vector<std::string> tables_;
  std::vector<const PastGame*> games_;
  std::optional<TableStats> stats_;
  bool has_corners_ = false;
  std::map<int, PatternStats> patterns_;
  int streak_ = 0;
  Page overview_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Record& /*route*/) {
  return std::make_unique<RecordScreen>(context);
}

}  // namespace wakka
