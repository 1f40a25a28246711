#include "app/common/challenging.hpp"
#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/daily/screens.hpp"
#include "store/friends.hpp"
#include "view/pixels/still_scene.hpp"

namespace wakka {
namespace {

/// One day's game: its maze, its marks and the player's best.
class DailyScreen : public MenuScreen {
 public:
  /// With no date it shows today's, and moves on at midnight. A game is recorded in `record` too, if that is given.
  DailyScreen(Context& context, std::optional<Date> date, Path record)
      : MenuScreen(context, tr("DAILY GAME")), follows_today_(!date), record_(std::move(record)) {
    turn_to(date.value_or(context.host.today()));
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page.show(picture_);
    page[block::board].click = Board::Click::first_row;
    page[block::facts] = facts_of(*marks_);
    page[block::facts].insert(page[block::facts].begin(),
                              {date_ == host().today() ? tr("Today") : tr("Date"), date_in_words(date_)});
    if (best_) page[block::facts].push_back({tr("Your best"), best_->in_words()});
    page[block::notes] = {tr("One board or two minutes, in the same maze for everyone.")};
    if (settings()[Setting::speed] != 100)
      page[block::notes].emplace_back(tr("It is played at the usual speed, whatever your setting."));
  }

  void refresh() override {
    const Date today = host().today();
    if (follows_today_ && date_ != today) turn_to(today);
    const auto results = store().progress.daily_results();
    const auto own = results.find(date_text(date_));
    best_ = own == results.end() ? std::nullopt : std::optional(own->second);
    const std::vector<Entry> games = store().library.unfinished_games(daily_setup(date_).game);
    const auto left = std::ranges::find(games, date_, &Entry::daily);
    unfinished_ = left == games.end() || !record_.empty() ? std::nullopt : std::optional(*left);
    streak_ = streak_in(results, today);
    friends_ = friends_on(date_, store().folders, results);
  }

  void advance(Micros /*elapsed*/) override {
    if (follows_today_ && date_ != host().today()) refresh();
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items{action(tr("Play"), "play", [this] { start(daily_plan(date_, follows_today_)); })};
    if (unfinished_) {
      items.front().row = {.label = tr("New game"), .icon = "plus"};
      items.insert(items.begin(), continuing_item(context(), *unfinished_));
    }
    items.front().row.is_primary = true;
    if (best_ && host().share_link) items.push_back(challenge_item(context(), [this] { return best_replay(); }));
    if (!friends_.empty()) {
      const auto have_played =
          std::ranges::count_if(friends_, [](const FriendStanding& each) { return each.points.has_value(); });
      items.push_back(opening_item(context(), tr("Friends' table"), "players", route::Friends{date_}));
      if (have_played > 0) items.back().row.value = tr_n("{0} result", "{0} results", have_played);
    }
    const auto choose_day = [this](Date date) {
      follows_today_ = date == host().today();
      turn_to(date);
    };
    items.push_back(
        {.row = {.label = tr("Calendar"), .value = streak_ > 1 ? streak_in_words(streak_) : "", .icon = "calendar"},
         .choose = [this, choose_day] {
           open(route::Calendar{date_, choose_day});
         }});
    if (best_) items.push_back(more_item(context(), [this] { return about_the_best(); }));
    return items;
  }

 private:
  void turn_to(Date date) {
    date_ = date;
    marks_.emplace(date);
    Game(daily_setup(date)).present(picture_);
    picture_ = whole_maze_scene(picture_);
    select(0);
  }

  void start(Plan plan) {
    plan.record = record_;
    open(route::Board{std::move(plan)});
  }

  Replay best_replay() const { return store().progress.game_of(*best_); }

  route::Dialog about_the_best() {
    return {.items = {action(tr("Race your best"), "player", [this] { start(race_plan(best_replay(), your_best)); }),
                      action(tr("Watch your best"), "eye",
                             [this] { open(watching(best_replay(), tr("Daily {0}", short_date(date_)))); })}};
  }

  bool follows_today_;
  Path record_;
  Date date_;
  std::optional<DailyMarks> marks_;
  Scene picture_;
  std::optional<DailyResult> best_;
  std::optional<Entry> unfinished_;
  int streak_ = 0;
  std::vector<FriendStanding> friends_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Daily& route) {
  return std::make_unique<DailyScreen>(context, route.date, route.record);
}

}  // namespace wakka
