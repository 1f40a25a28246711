#include "app/common/challenging.hpp"
#include "app/common/opening.hpp"
#include "app/friends/screens.hpp"
#include "app/screen/menu_screen.hpp"
#include "store/friends.hpp"

namespace wakka {
namespace {

/// One day's results, the player's among them, and the running score against each friend.
class FriendsScreen : public MenuScreen {
 public:
  FriendsScreen(Context& context, Date date) : MenuScreen(context, tr("FRIENDS")), date_(date) {}

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page[block::facts] = {{tr("Daily game"), date_in_words(date_)}};
    page[block::notes] = {what_a_link_proves()};
  }

  void refresh() override {
    const DailyResults results = store().progress.daily_results();
    table_ = friends_on(date_, store().folders, results);
    const auto found = results.find(date_text(date_));
    own_ = found == results.end() ? std::nullopt : std::optional(found->second);
    FriendStanding own{.name = tr("You")};
    if (own_) own.points = own_->points;
    const auto behind =
        std::ranges::find_if(table_, [&](const FriendStanding& each) { return each.points <= own.points; });
    own_place_ = static_cast<std::size_t>(behind - table_.begin());
    table_.insert(behind, own);
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items;
    for (const FriendStanding& each : table_) {
      const bool is_own = items.size() == own_place_;
      const auto place = std::ranges::find(table_, each.points, &FriendStanding::points) - table_.begin() + 1;
      const std::string name = each.name.empty() ? tr("A friend") : each.name;
      Item& item = items.emplace_back(Item{.row = {.label = each.points ? concat(place, ". ", name) : name,
                                                   .value = each.points ? grouped(*each.points) : tr("not played yet"),
                                                   .detail = each.running_score(),
                                                   .icon = is_own ? "player" : "ghost"}});
      if (is_own) item.choose = [this] { open(route::Board{daily_plan(date_)}); };
      if (!is_own && each.points) item.choose = [this, &each] { open_the_game_of(each); };
    }
    if (own_ && host().share_link)
      items.push_back(challenge_item(context(), [this] { return store().progress.game_of(*own_); }));
    return items;
  }

 private:
  void open_the_game_of(const FriendStanding& sender) {
    const Plan race = race_plan(read_replay(sender.replay), sender.name.empty() ? your_friend : sender.name);
    open(route::Challenge{race, store().library.stored(Shelf::replays, sender.replay), false});
  }

  Date date_;
  std::vector<FriendStanding> table_;  ///< With the player.
  std::size_t own_place_ = 0;
  std::optional<DailyResult> own_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Friends& route) {
  return std::make_unique<FriendsScreen>(context, route.date);
}

}  // namespace wakka
