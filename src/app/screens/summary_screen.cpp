#include "app/screens/summary_screen.hpp"

#include "app/learn/coach_screen.hpp"
#include "app/library/entry_screen.hpp"
#include "app/library/sharing.hpp"
#include "app/screens/scores_screen.hpp"
#include "app/screens/watch_screen.hpp"
#include "games/conditions.hpp"

namespace wakka {

SummaryScreen::SummaryScreen(Shell& shell, Ending ending)
    : MenuScreen(shell, ending.title),
      ending_(std::move(ending)),
      table_(score_table_for(ending_.timeline.game().setup())) {
  ending_.scene.banner = Banner::none;
  Game game(ending_.timeline.game().setup());
  for (const Inputs input : ending_.timeline.inputs()) {
    const Events events = game.step(input);
    fruit_eaten_ += events.has(Event::fruit_eaten) ? 1 : 0;
    ghosts_eaten_ += ghosts_eaten_in(events);
  }
}

void SummaryScreen::refresh() {
  const std::vector<Score> top = shell().scores().top(table_);
  const auto own = std::ranges::find(top, ending_.score ? ending_.score->id : "", &Score::id);
  best_ = top.empty() ? Score{} : top.front();
  place_ = own == top.end() ? 0 : 1 + static_cast<int>(own - top.begin());
  ending_.score = own == top.end() ? std::nullopt : std::optional(*own);
}

void SummaryScreen::compose(Page& page) {
  MenuScreen::compose(page);
  const Game& game = ending_.timeline.game();
  page.kind = PageKind::dialog;
  page.scene = ending_.scene;
  page.headline = with_commas(game.status().score);
  page.facts = {{"Best", with_commas(best_.points)},
                {"Level", concat(game.status().level)},
                {"Fruit eaten", concat(fruit_eaten_)},
                {"Ghosts eaten", concat(ghosts_eaten_)},
                {"Seed", concat(game.seed())}};
  if (!ending_.words.facts.empty()) page.facts = ending_.words.facts;
  page.notes = ending_.words.notes;
  if (!ending_.launch.daily) {
    if (const std::string own = conditions_of(game.setup()); !own.empty())
      page.notes.push_back(concat("This game: ", own, '.'));
    if (place_ != 1 && !best_.conditions.empty())
      page.notes.push_back(concat("The best: ", best_.all_conditions(), '.'));
  }
  if (ending_.launch.daily && !shell().progress().is_saved()) page.notes.emplace_back(not_saved_yet);
  if (!ending_.score) return;
  page.notes.push_back(place_ == 1 && best_.points > ending_.best_before
                           ? "A new best!"
                           : concat("Number ", place_, " in the top ten."));
  if (!shell().scores().is_stored(*ending_.score)) page.notes.emplace_back(not_saved_yet);
}

Item watch_item(Shell& shell, const SummaryScreen::Ending& ending) {
  const auto watch = [&shell, &ending] {
    const Game& game = ending.timeline.game();
    if (file_exists(ending.replay)) {
      shell.open<WatchScreen>(shell.library().stored(Shelf::replays, ending.replay));
    } else {
      shell.open<WatchScreen>(Replay{game.setup(), ending.timeline.inputs()}, game.info().title);
    }
  };
  return {.row = {.label = "Watch the replay", .icon = "eye"}, .choose = watch};
}

std::vector<Item> SummaryScreen::items() {
  std::vector<Item> items{{.row = {.label = "Play again", .icon = "play"}, .choose = [this] {
                             shell().close();
                             start_game(shell(), ending_.launch);
                           }}};
  if (ending_.score) {
    items.push_back({.row = {.label = "Your initials", .value = ending_.score->initials, .icon = "pencil"},
                     .choose = [this] { ask_for_initials(shell(), *ending_.score); }});
  }
  const bool is_solo = ending_.timeline.game().is_solo();
  if (is_solo) {
    items.push_back({.row = {.label = "Ask the coach", .icon = "help"},
                     .choose = [this] { shell().open<CoachScreen>(ending_.timeline); }});
  }
  items.push_back(watch_item(shell(), ending_));
  if (ending_.timeline.game().has_random_mazes()) items.push_back(maze_keeping_item(shell(), ending_.timeline.game()));
  if (shell().host().share_link && is_solo) {
    items.push_back(challenge_item(shell(), [this] {
      return Replay{ending_.timeline.game().setup(), ending_.timeline.inputs()};
    }));
  }
  if (!ending_.launch.daily)
    items.push_back({.row = {.label = "High scores", .icon = "cup"},
                     .choose = [this] { shell().open<ScoresScreen>(table_, ending_.score ? ending_.score->id : ""); }});
  items.push_back({.row = {.label = "Leave", .icon = "cross"}, .choose = [this] { shell().close(); }});
  return items;
}

}  // namespace wakka
