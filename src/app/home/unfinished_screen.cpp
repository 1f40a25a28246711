#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/home/screens.hpp"
#include "games/conditions.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

/// Every game that waits to be continued.
class UnfinishedScreen : public MenuScreen {
 public:
  explicit UnfinishedScreen(Context& context) : MenuScreen(context, tr("UNFINISHED GAMES")) {}

  void refresh() override {
    games_ = store().library.unfinished_games();
    std::ranges::transform(games_, games_.begin(), described);
  }

  void resume() override {
    refresh();
    select(0);
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    if (games_.empty()) page[block::notes] = {tr("There are none now.")};
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (const Entry& game : games_) {
      const std::string saved = game.label.saved.empty() ? text_of(game.file.stem()) : game.label.saved;
      const std::string detail = with_conditions(stamp_in(saved).value_or(Stamp{}).in_words(), game.other_conditions);
      items.push_back({.row = {game.picture ? game.title : game.name, game.picture ? standing_of(game) : game.tag,
                               detail, game.picture},
                       .choose = continuing_item(context(), game).choose,
                       .more = [this, &game] { open(choices_for(game)); }});
    }
    return items;
  }

 private:
  route::Dialog choices_for(const Entry& game) {
    const auto end = [this, game] {
      give_up_game(store(), game.file, settings().initials);
      refresh();
      context().notify_when_saved(tr("It is ended. Replays has it, and can take it up again"),
                                  store().folders.unfinished_games() / game.file.filename());
    };
    return {.title = tr("THIS GAME"),
            .items = {continuing_item(context(), game),
                      action(tr("Watch it"), "eye", [this, game] { open(watching(game)); }),
                      action(tr("End it"), "cross", end)}};
  }

  std::vector<Entry> games_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::UnfinishedGames& /*route*/) {
  return std::make_unique<UnfinishedScreen>(context);
}

}  // namespace wakka
