#include "agents/coach/pattern_guide.hpp"
#include "agents/coach/route_map.hpp"
#include "agents/coach/route_words.hpp"
#include "app/common/opening.hpp"
#include "app/marks/route_marks.hpp"
#include "app/patterns/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

std::string levels_in_words(int level) {
  const std::vector<int> levels = levels_sharing(level);
  if (levels.back() == levels_in_the_book) return tr("For every level from {0} to 255.", levels_in_the_book);
  if (levels.size() == 1) return tr("For level {0} only.", level);
  return tr("The same for levels {0} and {1}.", join(std::span(levels).first(levels.size() - 1), ", "), levels.back());
}

/// A pattern's route, whole or leg by leg, and how well it bears late turns. From here it is tried or watched.
class RouteScreen : public MenuScreen {
 public:
  RouteScreen(Context& context, Plan plan)
      : MenuScreen(context, plan.pattern().is_the_book ? tr("PATTERN BOOK") : plan.pattern().name),
        plan_(std::move(plan)) {
    map_the_route();
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page.show(picture());
    if (leg_ == 0) {
      for (const auto& [label, value] : facts_of(*map_)) page[block::facts].push_back({label, value});
    }
    page[block::notes] = {note()};
  }

  void advance(Micros /*elapsed*/) override { map_->work(); }

 protected:
  std::vector<Item> items() override {
    const int level = plan_.setup.level;
    const int legs = static_cast<int>(map_->legs().size());
    const bool is_hard = plan_.pattern().is_the_book && arcade::switches_of(plan_.setup).hard;
    const std::string about_level =
        is_hard ? tr("On the hard setting.") : (plan_.pattern().is_the_book ? levels_in_words(level) : "");
    const std::int64_t from = leg_ == 0 ? 0 : map_->legs()[static_cast<std::size_t>(leg_ - 1)].front().tick;
    const std::string about_trying = from == 0 ? tr("With the route drawn ahead of you.") : tr("From leg {0}.", leg_);
    return {primary({.row = {.label = tr("Try it"), .detail = about_trying, .icon = "stick"},
                     .choose = [this, from] { from == 0 ? open(route::Board{plan_}) : try_from(from); }}),
            action(tr("Watch it"), "eye", [this, from] { watch_pattern(context(), plan_, from); }),
            {.row = {tr("Level"), concat(level), about_level}, .adjust = [this](int step) { change_level(step); }},
            {.row = {tr("Show"), leg_ == 0 ? tr("whole route") : tr("leg {0} of {1}", leg_, legs)},
             .adjust = [this, legs](int step) { leg_ = wrap(leg_ + step, legs + 1); }}};
  }

 private:
  void map_the_route() {
    const Game start = plan_.new_game(settings().games);
    const Pattern pattern = plan_.pattern().from(start);
    map_ = std::make_unique<RouteMap>(start, boards_of(pattern).front(), ToleranceCheck::Scope::everything);
    advice_ = advice_on_rows(pattern, start);
    leg_ = 0;
  }

  void change_level(int by) {
    const int levels = plan_.pattern().is_the_book ? levels_in_the_book : max_level;
    plan_.setup.level = 1 + wrap(plan_.setup.level - 1 + by, levels);
    map_the_route();
  }

  /// Opens practice with the pattern played up to its last corner before that tick.
  void try_from(std::int64_t tick) {
    const Game& start = map_->start();
    const Pattern moves = plan_.pattern().from(start);
    Game game = start;
    Timeline timeline(start, run_pattern(game, moves, tick).inputs);
    timeline.seek(tick);
    PatternGuide guide(start, moves);
    guide.follow(timeline);
    timeline.seek(guide.last_good_corner(timeline));
    timeline.forget_future();
    Plan plan = plan_;
    plan.as<mode::Practice>()->takes_over = true;
    open(route::Board{plan, std::move(timeline)});
  }

  Scene picture() const {
    Scene scene;
    map_->start().present(scene);
    scene = whole_maze_scene(std::move(scene));
    scene.hide_ghosts();
    if (leg_ == 0) {
      scene.food = {};
      mark_whole_route(scene, *map_);
      return scene;
    }
    const PatternPath::Leg leg = map_->legs()[static_cast<std::size_t>(leg_ - 1)];
    scene.food = map_->food_before(leg);
    scene.cast.player().spot = centre_of(leg.front().cell);
    scene.cast.player().facing = map_->path().way_out(leg.front()).value_or(Direction::left);
    scene.focus = centre_of(leg[leg.size() / 2].cell);
    mark_part_of_route(scene, *map_, leg, Ink::good);
    return scene;
  }

  std::string note() const {
    if (leg_ > 0) {
      const auto turns = map_->turns_of(map_->legs()[static_cast<std::size_t>(leg_ - 1)]);
      return turns.empty() ? tr("Straight on.") : capitalised(turns_in_words(*map_, turns));
    }
    if (map_->path().end() != PatternEnd::cleared)
      return advice_.empty() ? tr("It does not clear this level.") : advice_;
    const std::int64_t risky = std::ssize(map_->risky_turns());
    if (risky > 0)
      return tr_n("One late press can be fatal at the ringed turn.",
                  "One late press can be fatal at the {0} ringed turns.", risky);
    return map_->check().is_done() ? tr("No single late press is fatal.") : tr("Looking for risky turns.");
  }

  Plan plan_;
  std::unique_ptr<RouteMap> map_;
  std::string advice_;
  int leg_ = 0;  ///< From 1, or 0 for the whole route.
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::PatternMap& route) {
  return std::make_unique<RouteScreen>(context, route.plan);
}

}  // namespace wakka
