#include "app/common/challenging.hpp"
#include "app/common/items.hpp"
#include "app/results/ending_screen.hpp"
#include "app/results/screens.hpp"
#include "games/conditions.hpp"
#include "play/lesson/suggestion.hpp"

namespace wakka {
namespace {

/// A first score is no feat, since any would be the best.
std::optional<Award> award_for(const Ending& ending) {
  const Verdict& verdict = ending.verdict;
  const std::int64_t score = ending.timeline.game().status().score;
  const bool is_daily = ending.plan.kind() == GameKind::daily;
  if (const int medal = is_daily ? verdict.marks->medal_for(score) : 0;
      medal > 0 && medal > verdict.marks->medal_for(verdict.best_before)) {
    const std::array words{tr("A bronze medal!"), tr("A silver medal!"), tr("A gold medal!")};
    return Award{words[static_cast<std::size_t>(medal - 1)], static_cast<std::size_t>(medal)};
  }
  const bool is_a_new_best = (is_daily || verdict.scores[0]) && verdict.best_before > 0 && score > verdict.best_before;
  return is_a_new_best ? std::optional(Award{tr("A new best!")}) : std::nullopt;
}

std::string title_of(const Ending& ending, bool has_an_award) {
  const Status status = ending.timeline.game().status();
  const auto* race = ending.plan.as<mode::Race>();
  if (race != nullptr && status.score >= race->rival->score) return race->rival->headline(status.score);
  if (has_an_award) return tr("WELL PLAYED");
  if (race != nullptr) return race->rival->headline(status.score);
  if (!ending.verdict.marks) return status.over ? tr("GAME OVER") : tr("END OF THE PATTERN");
  const auto medal = static_cast<std::size_t>(ending.verdict.marks->medal_for(status.score));
  return medal == 0 ? tr("NO MEDAL YET") : upper_case(tr(medal_names[medal]));
}

/// How one player's game went.
class SummaryScreen : public EndingScreen {
 public:
  SummaryScreen(Context& context, const Ending& ending, const std::optional<Award>& award)
      : EndingScreen(context, title_of(ending, award.has_value()), ending),
        table_(score_table_for(game().setup())),
        award_(award) {
    Game again(game().setup());
    for (const Inputs input : ending.timeline.inputs()) {
      const Events events = again.step(input);
      fruit_eaten_ += events.has(Event::fruit_eaten) ? 1 : 0;
      ghosts_eaten_ += ghosts_eaten_in(events);
    }
    if (is_a_first_game_over()) lesson_ = lesson_that_would_have_helped(game().setup(), ending.timeline.inputs());
    if (is_a_success()) context.cheer();
  }

  void refresh() override {
    EndingScreen::refresh();
    best_ = store().scores.best(table_);
    if (lesson_ != nullptr && store().progress.stars().contains(lesson_->name)) lesson_ = nullptr;
  }

  void advance(Micros elapsed) override { shown_for_ += elapsed; }
  void advance_behind(Micros /*elapsed*/) override { shown_for_ = std::chrono::hours(1); }

  void compose(Page& page) override {
    EndingScreen::compose(page);
    if (award_) page[block::award] = *award_;
    if (is_a_success()) context().celebrate(page, shown_for_);
    page[block::headline] = grouped(game().status().score);
    if (rival() != nullptr) page[block::notes] = {rival()->verdict()};
    ending().verdict.marks ? compose_the_day(page) : compose_the_ranking(page);
    say_if_unsaved(page, store());
  }

 protected:
  std::vector<Item> items() override {
    const Plan next = ending().plan.again(host().today());
    std::vector<Item> items{action(next.daily() == ending().plan.daily() ? tr("Play again") : tr("Play today's game"),
                                   "play", [this, next] { replace(route::Board{next}); })};
    if (lesson_ != nullptr) {
      items.push_back(opening_item(context(), tr("Lesson: {0}", tr(lesson_->title)), "star", route::Lesson{lesson_}));
      items.back().row.detail = tr(lesson_->summary);
    } else if (game().is_solo()) {
      items.push_back(coach_item());
    }
    const auto replay = [this] { return Replay{game().setup(), ending().timeline.inputs()}; };
    if (host().share_link && rival() != nullptr && rival()->is_a_friend()) {
      items.insert(items.begin(), answering_item(context(), replay, rival()->score));
    } else if (host().share_link && game().is_solo()) {
      items.push_back(challenge_item(context(), replay));
    }
    items.push_back(more_item(context(), [this] { return the_rest(); }));
    items.front().row.is_primary = true;
    return items;
  }

 private:
  const Rival* rival() {
    const auto* race = ending().plan.as<mode::Race>();
    return race == nullptr ? nullptr : race->rival.get();
  }

  bool is_a_success() { return award_ || (rival() != nullptr && game().status().score > rival()->score); }

  bool is_a_first_game_over() {
    const std::optional<GameKind> kind = ending().plan.kind();
    const bool is_a_first_day = kind == GameKind::daily && store().progress.daily_results().size() <= 1;
    return game().status().over && game().is_solo() && ending().verdict.best_before == 0 &&
           (kind == GameKind::real || is_a_first_day);
  }

  Item coach_item() {
    return action(tr("Ask the coach"), "help", [this] { open(route::Coach{ending().timeline}); });
  }

  route::Dialog the_rest() {
    const std::optional<Score>& score = ending().verdict.scores[0];
    const std::optional<Date> day = ending().plan.daily();
    std::vector<Item> items{watch_item()};
    if (lesson_ != nullptr) items.push_back(coach_item());
    if (game().is_solo()) items.push_back(opening_item(context(), tr("Train"), "stick", route::Train{}));
    if (score) {
      items.push_back({.row = {.label = tr("Your initials"), .value = score->initials, .icon = "pencil"},
                       .choose = [this, score] { ask_for_initials(context(), *score); }});
    }
    if (game().has_random_mazes()) items.push_back(maze_keeping_item(context(), game()));
    items.push_back(
        day ? opening_item(context(), tr("Friends' table"), "players", route::Friends{*day})
            : opening_item(context(), tr("High scores"), "cup", route::Scores{table_, score ? score->id : ""}));
    return {.items = items, .behind = ending().scene, .facts = {{tr("Seed"), concat(game().seed())}}};
  }

  void compose_the_ranking(Page& page) {
    Prose& notes = page[block::notes];
    const int place = ending().verdict.scores[0] ? place_of(0) : 0;
    page[block::facts] = {award_ ? Fact{tr("Previous best"), grouped(ending().verdict.best_before)}
                                 : Fact{tr("Best"), grouped(best_.points)},
                          {tr("Level"), concat(game().status().level)},
                          {tr("Fruit eaten"), concat(fruit_eaten_)},
                          {tr("Ghosts eaten"), concat(ghosts_eaten_)}};
    if (const std::string own =
            listed({conditions_of(game().setup()), ending().verdict.has_waited ? tr(with_waits) : ""});
        !own.empty())
      notes.push_back(tr("This game: {0}.", own));
    if (place != 1 && !best_.conditions.empty()) notes.push_back(tr("The best: {0}.", best_.all_conditions()));
    if (place > 0 && !award_) notes.push_back(tr("Number {0} in the top ten.", place));
  }

  void compose_the_day(Page& page) {
    const Plan& plan = ending().plan;
    const Verdict& verdict = ending().verdict;
    const auto medal = static_cast<std::size_t>(verdict.marks->medal_for(game().status().score));
    Facts& facts = page[block::facts] = facts_of(*verdict.marks);
    facts.insert(facts.begin(), {tr("Daily game"), date_in_words(*plan.daily())});
    Prose& notes = page[block::notes];
    if (rival() != nullptr && medal > 0 && !award_) notes.push_back(tr("You earn {0}.", tr(medal_names[medal])));
    if (verdict.has_waited) notes.push_back(tr("This game: {0}.", tr(with_waits)));
    if (plan.kind() == GameKind::daily && verdict.best_before > 0 && !award_)
      notes.push_back(tr("Your best for this day is {0}.", grouped(verdict.best_before)));
  }

  std::string table_;
  std::optional<Award> award_;
  const Lesson* lesson_ = nullptr;
  int fruit_eaten_ = 0;
  int ghosts_eaten_ = 0;
  Score best_;
  Micros shown_for_{};
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Summary& route) {
  return std::make_unique<SummaryScreen>(context, route.ending, award_for(route.ending));
}

}  // namespace wakka
