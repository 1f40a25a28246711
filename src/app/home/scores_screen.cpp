#include <algorithm>

#include "app/common/items.hpp"
#include "app/common/opening.hpp"
#include "app/home/screens.hpp"
#include "core/error.hpp"
#include "core/user_text.hpp"
#include "games/conditions.hpp"

namespace wakka {
namespace {

std::string date_of(const Score& score) {
  const std::optional<Date> date = date_in(score.date());
  return date ? short_date(*date) : "";
}

/// The top tens. Choosing a score plays its replay.
class ScoresScreen : public MenuScreen {
 public:
  /// Opens on `table`, at the score with this id if there is one.
  ScoresScreen(Context& context, const std::string& table, const std::string& id)
      : MenuScreen(context, tr("HIGH SCORES")) {
    for (const GameInfo* game : all_games()) {
      tables_.emplace_back(game->name);
      for (const std::string& name : context.store.scores.tables()) {
        if (name != game->name && game_of_table(name) == game->name) tables_.push_back(name);
      }
    }
    if (std::ranges::count(tables_, table) == 0) tables_.push_back(table);
    turn_to(static_cast<std::size_t>(std::ranges::find(tables_, table) - tables_.begin()));
    if (const auto own = std::ranges::find(scores_, id, &Score::id); own != scores_.end())
      select(1 + static_cast<int>(own - scores_.begin()));
  }

  void compose(Page& page) override {
    MenuScreen::compose(page);
    for (Button& hint : page[block::hints]) hint.label = hint.command == Command::more ? tr("initials") : hint.label;
  }

  void refresh() override { turn_to(table_); }

 protected:
  std::vector<Item> items() override {
    const std::string& table = tables_[table_];
    const std::string unplayed = table.find('-') == std::string::npos ? "" : tr("new mazes");
    const std::string name = title_of_table(table, scores_.empty() ? unplayed : scores_.front().maze);
    const auto turn = [this](int step) { turn_to(stepped(table_, step, tables_.size())); };
    std::vector<Item> items{
        {.row = {tr("Game"), name,
                 scores_.empty()
                     ? tr("No scores here yet. Each game, maze and difficulty has its own top ten. Practice and "
                          "bots do not count.")
                     : tr("Each game, maze and difficulty has its own top ten. A star marks a "
                          "game with other settings, listed under it.")},
         .adjust = turn}};
    for (const Score& score : scores_) {
      const auto watch = [this, score] {
        open(watching(store().scores.replay_of(score),
                      concat(tr(game_named(game_of_table(score.table)).title), ' ', grouped(score.points))));
      };
      items.push_back(
          {.row = {concat(items.size(), ' ', score.initials, score.conditions.empty() ? " " : " * ",
                          grouped(score.points)),
                   tr("level {0}", score.level), listed({date_of(score), conditions_in_words(score.conditions)})},
           .choose = watch,
           .more = [this, score] { ask_for_initials(context(), score); }});
    }
    return items;
  }

 private:
  void turn_to(std::size_t table) {
    table_ = table;
    scores_ = store().scores.top(tables_[table]);
  }

  std::vector<std::string> tables_;
  std::size_t table_ = 0;
  std::vector<Score> scores_;
};

}  // namespace

ScreenPtr screen_for(Context& context, const route::Scores& route) {
  return std::make_unique<ScoresScreen>(context, route.table, route.id);
}

}  // namespace wakka
