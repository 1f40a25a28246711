#include "app/common/backing_up.hpp"
#include "app/common/opening.hpp"
#include "app/home/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "play/demo.hpp"

namespace wakka {
namespace {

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
      page[block::rows].all[at].picture = std::make_shared<Scene>(cards_[at].demo.scene(cards_[at].best.points));
  }

  /// The cards stand in two columns, and the other rows in a last column.
  bool press(const Press& press) override {
    if (!press.is(Command::left) && !press.is(Command::right)) return MenuScreen::press(press);
    const int cards = static_cast<int>(cards_.size());
    const int column = (cards + 1) / 2;
    if (selected() < cards) {
      const int beside = selected() + (press.is(Command::left) ? -column : column);
      move_to(beside < 0 ? cards : std::min(beside, cards));
    } else {
      move_to(press.is(Command::left) ? column : 0);
    }
    return true;
  }

  void advance(Micros elapsed) override {
    for (Card& card : cards_) card.demo.advance(context().is_calm() ? Micros{} : elapsed);
    advise_a_backup(context());
  }

  void refresh() override {
    context().follow_the_language();
    for (Card& card : cards_) {
      card.best = store().scores.best(score_table_for(context().setup_of({{.game = std::string(card.game->name)}})));
      card.unfinished = !store().library.unfinished_files(card.game->name).empty();
    }
    const std::size_t before = std::exchange(unfinished_, store().library.unfinished_files().size());
    // Their row comes and goes above the others.
    if (selected() >= std::ssize(cards_))
      select(std::max(selected() + (unfinished_ > 0 ? 1 : 0) - (before > 0 ? 1 : 0), static_cast<int>(cards_.size())));
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (const Card& card : cards_) {
      const GameInfo* game = card.game;
      const std::string best = card.best.points > 0 ? tr("Best {0}", card.best.starred_points()) : tr("No score yet");
      const std::string paused = card.best.points > 0 ? tr("{0}, paused", best) : tr("Paused");
      const std::string footnote = card.best.footnote();
      items.push_back({.row = {tr(game->title), card.unfinished ? paused : best,
                               footnote.empty() ? tr(game->description) : footnote},
                       .choose = [this, game] { open_game(context(), {.setup = {.game = std::string(game->name)}}); }});
    }
    const auto add = [&](std::string label, std::string_view icon, const Route& route) {
      items.push_back(action(std::move(label), icon, [this, route] { open(route); }));
    };
    if (unfinished_ > 0) {
      add(tr("Continue"), "play", route::UnfinishedGames{});
      items.back().row.value = tr_n("{0} game", "{0} games", static_cast<std::int64_t>(unfinished_));
    }
    add(tr("Learn"), "star", route::Lessons{});
    add(tr("Multiplayer"), "players", route::Join{{}, true});
    add(tr("Daily game"), "calendar", route::Daily{});
    add(tr("Practice"), "stick", route::Options{{.mode = mode::Practice{}}});
    add(tr("Mazes"), "maze", route::Library{Shelf::mazes});
    add(tr("Replays"), "eye", route::Library{Shelf::replays});
    add(tr("High scores"), "cup", route::Scores{score_table_for(context().setup_of({}))});
    add(tr("Settings"), "sliders", route::Settings{true});
    return items;
  }

 private:
  struct Card {
    const GameInfo* game;
    Demo demo;
    Score best;
    bool unfinished = false;
  };

  std::vector<Card> cards_;
  std::size_t unfinished_ = 0;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Home& /*route*/) { return std::make_unique<MainMenu>(context); }

}  // namespace wakka
