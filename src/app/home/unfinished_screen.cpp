#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/home/screens.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

/// Every game that waits to be continued.
class UnfinishedScreen : public MenuScreen {
 public:
  explicit UnfinishedScreen(Context& context) : MenuScreen(context, "UNFINISHED GAMES") {}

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
    page[block::notes] = {games_.empty() ? "There are none now." : "Each waits here until you finish it or end it."};
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (const Entry& game : games_) {
      // A title can be long, so its first word stands alone and the rest has the width of the row.
      const std::size_t colon = std::min(game.title.find(':'), game.title.size());
      std::vector<std::string> details{
          as_label(trim(std::string_view(game.title).substr(std::min(colon + 1, game.title.size())))),
          game.other_conditions,
          stamp_in(game.label.saved.empty() ? text_of(game.file.stem()) : game.label.saved)
              .value_or(Stamp{})
              .local_time};
      std::erase(details, "");
      items.push_back({.row = {game.picture ? game.title.substr(0, colon) : game.name,
                               game.picture ? standing_of(game) : game.tag, join(details, ", "), game.picture},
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
      context().notify_when_saved("It is ended, and its replay is in the library",
                                  store().folders.unfinished_games() / game.file.filename());
    };
    return {.title = "THIS GAME",
            .items = {continuing_item(context(), game),
                      {.row = {.label = "Watch it", .icon = "eye"}, .choose = [this, game] { open(watching(game)); }},
                      {.row = {.label = "End it", .icon = "cross"}, .choose = end}}};
  }

  std::vector<Entry> games_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::UnfinishedGames& /*route*/) {
  return std::make_unique<UnfinishedScreen>(context);
}

}  // namespace wakka
