#include "app/common/backing_up.hpp"
#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/home/screens.hpp"
#include "games/conditions.hpp"
#include "play/demo.hpp"

namespace wakka {
namespace {

/// Play or Continue, and the daily game.
constexpr int leading_rows = 2;

class MainMenu : public MenuScreen {
 public:
  explicit MainMenu(Context& context) : MenuScreen(context, "") {
    for (const GameInfo* game : all_games())
      cards_.push_back({game, Demo({.game = std::string(game->name)}, "greedy")});
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page.kind = PageKind::home;
    const Micros time = context().is_calm() ? Micros{} : page.time;
    page.show(Scene{.theme = "arcade", .time = time, .show = "logo", .show_time = time});
    for (std::size_t at = 0; at < cards_.size(); ++at)
      page[block::rows].all[leading_rows + at].picture =
          std::make_shared<Scene>(cards_[at].demo.scene(cards_[at].best.points));
  }

  /// The cards stand in two columns, with the leading rows to their left.
  bool press(const Press& press) override {
    if (!press.is(Command::left) && !press.is(Command::right)) return MenuScreen::press(press);
    const int step = press.is(Command::left) ? -1 : 1;
    const int cards = static_cast<int>(cards_.size());
    const int card = selected() - leading_rows;
    const int beside = card + step * ((cards + 1) / 2);
    if (card < 0) {
      move_to(step > 0 ? leading_rows : selected());
    } else if (card >= cards) {
      move_to(std::clamp(selected() + step, leading_rows + cards, static_cast<int>(items().size()) - 1));
    } else if (beside < cards) {
      move_to(beside < 0 ? 0 : leading_rows + beside);
    }
    return true;
  }

  void advance(Micros elapsed) override {
    for (Card& card : cards_) card.demo.advance(context().is_calm() ? Micros{} : elapsed);
    advise_a_backup(context());
    sum_up_new_games(elapsed);
  }

  void refresh() override {
    context().follow_the_language();
    idle_for_ = {};
    for (Card& card : cards_) {
      card.best = store().scores.best(score_table_for(context().setup_of({{.game = std::string(card.game->name)}})));
      card.unfinished = !store().library.unfinished_files(card.game->name).empty();
    }
    unfinished_ = store().library.unfinished_games();
    daily_results_ = store().progress.daily_results();
    const std::vector<Path> played = files_in(store().folders.finished_games());
    for (const GameInfo* game : all_games()) {
      if (!played.empty() && text_of(played.back().stem()).ends_with(game->name)) last_played_ = game;
    }
    leading_ = primary(leading_item());
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items{leading_, daily_item()};
    for (const Card& card : cards_) {
      const GameInfo* game = card.game;
      const std::string best = card.best.points > 0 ? tr("Best {0}", card.best.starred_points()) : tr("No score yet");
      const std::string paused = card.best.points > 0 ? tr("{0}, paused", best) : tr("Paused");
      const std::string footnote = card.best.footnote();
      items.push_back({.row = {tr(game->title), card.unfinished ? paused : best,
                               footnote.empty() ? tr(game->description) : footnote},
                       .choose = [this, game] { open_game(context(), {.setup = {.game = std::string(game->name)}}); }});
    }
    items.insert(items.end(), {opening_item(context(), tr("Learn"), "star", route::Lessons{}),
                               opening_item(context(), tr("Your record"), "cup", route::Record{}),
                               opening_item(context(), tr("Multiplayer"), "players", route::Join{{}, true}),
                               more_item(context(), [this] { return the_rest(); })});
    return items;
  }

 private:
  /// While the menu is idle, so that the record opens at once.
  void sum_up_new_games(Micros elapsed) {
    constexpr std::chrono::seconds idle{1};
    constexpr int ticks_in_a_frame = 30'000;
    const bool was_idle = std::exchange(idle_for_, idle_for_ + elapsed) >= idle;
    if (idle_for_ < idle) return;
    if (!was_idle) context().past_games.refresh();
    context().past_games.work(ticks_in_a_frame);
  }

  Item leading_item() {
    if (!unfinished_.empty()) {
      Item item = continuing_item(context(), unfinished_.front());
      item.row.detail = unfinished_.front().title;
      return item;
    }
    Item item =
        opening_item(context(), tr("Play"), "play", route::Board{{.setup = {.game = std::string(last_played_->name)}}});
    const Setup setup = context().setup_of({{.game = std::string(last_played_->name)}});
    item.row.value = with_conditions(tr(last_played_->title), variant_of_table(score_table_for(setup)));
    return item;
  }

  Item daily_item() {
    Item item = opening_item(context(), tr("Daily game"), "calendar", route::Daily{});
    const int streak = streak_in(daily_results_, host().today());
    const bool is_played = daily_results_.contains(date_text(host().today()));
    item.row.value = streak > 0 ? streak_in_words(streak) : tr("new today");
    if (is_played) item.row.icon = "tick";
    return item;
  }

  route::Dialog the_rest() {
    std::vector<Item> items{
        opening_item(context(), tr("Settings"), "sliders", route::Settings{true}),
        opening_item(context(), tr("Practice"), "stick", route::Options{{.mode = mode::Practice{}}}),
        opening_item(context(), tr("Mazes"), "maze", route::Library{Shelf::mazes}),
        opening_item(context(), tr("Replays"), "eye", route::Library{Shelf::replays})};
    if (!unfinished_.empty()) {
      items.push_back(opening_item(context(), tr("Unfinished games"), "load", route::UnfinishedGames{}));
      items.back().row.value = concat(unfinished_.size());
    }
    return {.items = items};
  }

  struct Card {
    const GameInfo* game;
    Demo demo;
    Score best;
    bool unfinished = false;
  };

  std::vector<Card> cards_;
  std::vector<Entry> unfinished_;
  Item leading_;
  DailyResults daily_results_;
  Micros idle_for_{};
  const GameInfo* last_played_ = all_games().front();
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Home& /*route*/) { return std::make_unique<MainMenu>(context); }

}  // namespace wakka
