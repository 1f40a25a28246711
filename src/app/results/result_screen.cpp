#include <numeric>

#include "app/common/items.hpp"
#include "app/results/ending_screen.hpp"
#include "app/results/screens.hpp"
#include "games/conditions.hpp"
#include "games/contest/picture.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {
namespace {

/// Who has won a game between several players.
class ResultScreen : public EndingScreen {
 public:
  ResultScreen(Context& context, const Ending& result)
      : EndingScreen(context, verdict_of(*result.timeline.game().contest(), result.plan.setup), result) {
    if (ending().scene.standings) ending().scene.standings->news.clear();
    if (const auto winner = contest().leader()) ++tally().wins[*winner];
    sound(MenuSound::win);
  }

  void compose(Page& page) override {
    EndingScreen::compose(page);
    const auto& wins = tally().wins;
    const bool is_a_series = std::reduce(wins.begin(), wins.end()) > 1;
    for (std::size_t player = 0; player < contest().players; ++player) {
      page[block::players].push_back({name_of_player(player), grouped(contest().scores[player]),
                                      is_a_series ? tr_n("{0} win", "{0} wins", wins[player]) : "", player_ink(player),
                                      player == contest().leader()});
    }
    if (const std::string conditions = conditions_of(game().setup()); !conditions.empty())
      page[block::notes].push_back(tr("This game: {0}.", conditions));
    for (std::size_t player = 0; player < scores().size(); ++player) {
      if (scores()[player])
        page[block::notes].push_back(tr("{0} is number {1} in the top ten.", name_of_player(player), place_of(player)));
    }
    say_if_unsaved(page, store());
  }

 protected:
  std::vector<Item> items() override {
    std::vector<Item> items{primary(action(tr("Rematch"), "play", [this] { rematch(); }))};
    for (std::size_t player = 0; player < scores().size(); ++player) {
      const std::optional<Score>& score = scores()[player];
      if (!score) continue;
      items.push_back(
          {.row = {.label = tr("{0}'s initials", name_of_player(player)), .value = score->initials, .icon = "pencil"},
           .choose = [this, player, own = *score] { ask_for_initials(context(), own, name_of_player(player)); }});
    }
    const bool can_be_coached = ending().plan.setup.take_turns && game().seated_ghosts().none();
    for (std::size_t player = 0; player < scores().size() && can_be_coached; ++player) {
      items.push_back(action(tr("Coach {0}", name_of_player(player)), "help",
                             [this, player] { open(route::Coach{own_game(ending().timeline, player)}); }));
    }
    items.push_back(watch_item());
    items.push_back(action(tr("Leave"), "cross", [this] { close(); }));
    return items;
  }

 private:
  const Contest& contest() const { return *game().contest(); }
  mode::Contest& tally() { return *ending().plan.as<mode::Contest>(); }
  const std::array<std::optional<Score>, 2>& scores() { return ending().verdict.scores; }
  std::string name_of_player(std::size_t player) { return player_name(ending().plan.setup, player); }

  /// Whoever came last runs first. One person against bots always begins by hunting.
  void rematch() {
    for (std::size_t player = 0; player < scores().size(); ++player) {
      if (const std::optional<Score>& score = scores()[player]) tally().initials[player] = score->initials;
    }
    Plan next = ending().plan;
    const std::span<const std::int64_t> points = contest().all_scores();
    if (std::optional<Versus>& versus = next.setup.versus; versus && versus->people() > 1)
      versus->first_runner = static_cast<int>(std::ranges::min_element(points) - points.begin());
    replace(route::Board{next});
  }
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::ContestResult& route) {
  return std::make_unique<ResultScreen>(context, route.ending);
}

}  // namespace wakka
