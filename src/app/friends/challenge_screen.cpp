#include "app/common/challenging.hpp"
#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/friends/screens.hpp"
#include "games/conditions.hpp"
#include "store/friends.hpp"

namespace wakka {
namespace {

/// A friend's game, to race and to answer.
class ChallengeScreen : public MenuScreen {
 public:
  ChallengeScreen(Context& context, route::Challenge challenge)
      : MenuScreen(context, tr("A CHALLENGE")), challenge_(std::move(challenge)) {
    Game(rival().setup).present(behind_);
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    page.kind = PageKind::dialog;
    page.show(behind_);
    if (rival().name != your_friend) page[block::title].text = tr("{0} SCORED", rival().name);
    page[block::headline] = grouped(rival().score);
    page[block::facts] = {rival().daily ? Fact{tr("Daily game"), date_in_words(*rival().daily)}
                                        : Fact{tr("Game"), tr(game_named(rival().setup.game).title)}};
    if (own_) page[block::facts].push_back({tr("Your best"), grouped(own_->points)});
    Prose& notes = page[block::notes];
    if (const std::string conditions = conditions_of(rival().setup); !conditions.empty() && !rival().daily)
      notes.push_back(tr("Not the usual game: {0}.", conditions));
    if (is_own()) {
      notes.push_back(tr("This link has your own name. Send it to a friend."));
      return;
    }
    notes.push_back(own_ ? as_sentence(lead_in_words(own_->points - rival().score, rival_in_words(rival().name)))
                         : tr("Can you beat that?"));
    if (!running_score_.empty()) notes.push_back(as_sentence(running_score_));
    notes.push_back(what_a_link_proves());
  }

  void refresh() override {
    if (!rival().daily) return;
    const DailyResults results = store().progress.daily_results();
    if (const auto own = results.find(date_text(*rival().daily)); own != results.end()) own_ = own->second;
    for (const FriendStanding& each : friends_on(*rival().daily, store().folders, results)) {
      if (lower_case(each.name) == lower_case(rival().name)) running_score_ = each.running_score();
    }
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items{primary(action(tr("Race it"), "play", [this] { open(route::Board{challenge_.race}); }))};
    if (own_ && !is_own() && host().share_link)
      items.push_back(answering_item(
          context(), [this] { return store().progress.game_of(*own_); }, rival().score));
    items.push_back(action(tr("Watch it"), "eye", [this] { open(watching(challenge_.game)); }));
    if (rival().daily && challenge_.offers_the_table)
      items.push_back(opening_item(context(), tr("Friends' table"), "players", route::Friends{*rival().daily}));
    return items;
  }

 private:
  const Rival& rival() const { return *challenge_.race.as<mode::Race>()->rival; }
  bool is_own() const { return is_own_name(context(), rival().name); }

  route::Challenge challenge_;
  Scene behind_;
  std::optional<DailyResult> own_;
  std::string running_score_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Challenge& route) {
  return std::make_unique<ChallengeScreen>(context, route);
}

}  // namespace wakka
