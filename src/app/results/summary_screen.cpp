#include "app/common/items.hpp"
#include "app/results/ending_screen.hpp"
#include "app/results/screens.hpp"
#include "games/conditions.hpp"

namespace wakka {
namespace {

std::string title_of(const Ending& ending) {
  const Status status = ending.timeline.game().status();
  if (const auto* race = ending.plan.as<mode::Race>()) return race->rival->headline(status.score);
  if (!ending.verdict.marks) return status.over ? tr("GAME OVER") : tr("END OF THE PATTERN");
  const auto medal = static_cast<std::size_t>(ending.verdict.marks->medal_for(status.score));
  return medal == 0 ? tr("NO MEDAL YET") : upper_case(tr(medal_names[medal]));
}

/// How one player's game went.
class SummaryScreen : public EndingScreen {
 public:
  SummaryScreen(Context& context, const Ending& ending)
      : EndingScreen(context, title_of(ending), ending), table_(score_table_for(game().setup())) {
    Game again(game().setup());
    for (const Inputs input : ending.timeline.inputs()) {
      const Events events = again.step(input);
      fruit_eaten_ += events.has(Event::fruit_eaten) ? 1 : 0;
      ghosts_eaten_ += ghosts_eaten_in(events);
    }
  }

  void refresh() override {
    EndingScreen::refresh();
    best_ = store().scores.best(table_);
  }

  void compose(Page& page) override {
    EndingScreen::compose(page);
    page[block::headline] = grouped(game().status().score);
    if (const auto* race = ending().plan.as<mode::Race>()) page[block::notes] = {race->rival->verdict()};
    ending().verdict.marks ? compose_the_day(page) : compose_the_ranking(page);
    say_if_unsaved(page, store());
  }

 protected:
  std::vector<Item> items() override {
    const std::optional<Score>& score = ending().verdict.scores[0];
    const Plan next = ending().plan.again(host().today());
    std::vector<Item> items{action(next.daily() == ending().plan.daily() ? tr("Play again") : tr("Play today's game"),
                                   "play", [this, next] { replace(route::Board{next}); })};
    if (score) {
      items.push_back({.row = {.label = tr("Your initials"), .value = score->initials, .icon = "pencil"},
                       .choose = [this, score] { ask_for_initials(context(), *score); }});
    }
    if (game().is_solo())
      items.push_back(action(tr("Ask the coach"), "help", [this] { open(route::Coach{ending().timeline}); }));
    items.push_back(watch_item());
    if (game().has_random_mazes()) items.push_back(maze_keeping_item(context(), game()));
    if (host().share_link && game().is_solo())
      items.push_back(challenge_item(context(), [this] { return Replay{game().setup(), ending().timeline.inputs()}; }));
    if (!ending().plan.daily())
      items.push_back(action(tr("High scores"), "cup", [this, score] {
        open(route::Scores{table_, score ? score->id : ""});
      }));
    items.push_back(action(tr("Leave"), "cross", [this] { close(); }));
    return items;
  }

 private:
  void compose_the_ranking(Page& page) {
    Prose& notes = page[block::notes];
    const int place = ending().verdict.scores[0] ? place_of(0) : 0;
    page[block::facts] = {{tr("Best"), grouped(best_.points)},
                          {tr("Level"), concat(game().status().level)},
                          {tr("Fruit eaten"), concat(fruit_eaten_)},
                          {tr("Ghosts eaten"), concat(ghosts_eaten_)},
                          {tr("Seed"), concat(game().seed())}};
    if (const std::string own =
            listed({conditions_of(game().setup()), ending().verdict.has_waited ? tr(with_waits) : ""});
        !own.empty())
      notes.push_back(tr("This game: {0}.", own));
    if (place != 1 && !best_.conditions.empty()) notes.push_back(tr("The best: {0}.", best_.all_conditions()));
    if (place > 0)
      notes.push_back(place == 1 && best_.points > ending().verdict.best_before
                          ? tr("A new best!")
                          : tr("Number {0} in the top ten.", place));
  }

  void compose_the_day(Page& page) {
    const Plan& plan = ending().plan;
    const Verdict& verdict = ending().verdict;
    const std::int64_t score = game().status().score;
    const auto medal = static_cast<std::size_t>(verdict.marks->medal_for(score));
    Facts& facts = page[block::facts] = facts_of(*verdict.marks);
    facts.insert(facts.begin(), {tr("Daily game"), date_in_words(*plan.daily())});
    if (plan.is<mode::Race>() && medal > 0) page[block::notes].push_back(tr("You earn {0}.", tr(medal_names[medal])));
    if (verdict.has_waited) page[block::notes].push_back(tr("This game: {0}.", tr(with_waits)));
    if (plan.kind() != GameKind::daily || verdict.best_before == 0) return;
    page[block::notes].push_back(score > verdict.best_before
                                     ? tr("Your new best for this day!")
                                     : tr("Your best for this day is {0}.", grouped(verdict.best_before)));
  }

  std::string table_;
  int fruit_eaten_ = 0;
  int ghosts_eaten_ = 0;
  Score best_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Summary& route) {
  return std::make_unique<SummaryScreen>(context, route.ending);
}

}  // namespace wakka
