#include "app/together/result_screen.hpp"

#include <numeric>

#include "app/learn/coach_screen.hpp"
#include "app/screens/scores_screen.hpp"
#include "games/conditions.hpp"
#include "games/contest/picture.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {

ResultScreen::ResultScreen(Shell& shell, SummaryScreen::Ending ending, std::array<std::optional<Score>, 2> scores)
    : MenuScreen(shell, verdict_of(*ending.timeline.game().contest(), ending.launch.setup)),
      ending_(std::move(ending)),
      scores_(std::move(scores)) {
  ending_.scene.banner = Banner::none;
  if (ending_.scene.standings) ending_.scene.standings->news.clear();
  if (const auto winner = contest().leader()) ++ending_.launch.wins[*winner];
  shell.sound(MenuSound::win);
}

void ResultScreen::refresh() {
  for (std::size_t player = 0; player < scores_.size(); ++player) {
    std::optional<Score>& score = scores_[player];
    if (!score) continue;
    const std::vector<Score> top = shell().scores().top(score->table);
    const auto own = std::ranges::find(top, score->id, &Score::id);
    places_[player] = 1 + static_cast<int>(own - top.begin());
    score = own == top.end() ? std::nullopt : std::optional(*own);
    if (score) ending_.launch.initials[player] = score->initials;
  }
}

void ResultScreen::compose(Page& page) {
  MenuScreen::compose(page);
  page.kind = PageKind::dialog;
  page.scene = ending_.scene;
  const auto& wins = ending_.launch.wins;
  const bool is_a_series = std::reduce(wins.begin(), wins.end()) > 1;
  for (std::size_t player = 0; player < contest().players; ++player) {
    page.cards.push_back({name_of_player(player), with_commas(contest().scores[player]),
                          is_a_series ? counted(wins[player], "win") : "", player_ink(player),
                          player == contest().leader()});
  }
  if (const std::string conditions = conditions_of(ending_.timeline.game().setup()); !conditions.empty())
    page.notes.push_back(concat("This game: ", conditions, '.'));
  for (std::size_t player = 0; player < scores_.size(); ++player) {
    const std::optional<Score>& score = scores_[player];
    if (!score) continue;
    page.notes.push_back(concat(name_of_player(player), " is number ", places_[player], " in the top ten."));
    if (!shell().scores().is_stored(*score)) page.notes.emplace_back(not_saved_yet);
  }
}

/// A key that is still down from the game must not move the choice off the rematch.
bool ResultScreen::press(const Press& press) { return press.repeat || MenuScreen::press(press); }

/// Whoever came last runs first. One person against bots always begins by hunting.
void ResultScreen::rematch() {
  Launch next = ending_.launch;
  const std::span<const std::int64_t> scores = contest().all_scores();
  if (std::optional<Versus>& versus = next.setup.versus; versus && versus->people() > 1)
    versus->first_runner = static_cast<int>(std::ranges::min_element(scores) - scores.begin());
  shell().close();
  start_game(shell(), next);
}

std::vector<Item> ResultScreen::items() {
  std::vector<Item> items{{.row = {.label = "Rematch", .icon = "play"}, .choose = [this] { rematch(); }}};
  for (std::size_t player = 0; player < scores_.size(); ++player) {
    const std::optional<Score>& score = scores_[player];
    if (!score) continue;
    items.push_back(
        {.row = {.label = name_of_player(player) + "'s initials", .value = score->initials, .icon = "pencil"},
         .choose = [this, player, own = *score] { ask_for_initials(shell(), own, name_of_player(player)); }});
  }
  const bool can_be_coached = ending_.launch.setup.take_turns && ending_.launch.ghost_bot.empty();
  for (std::size_t player = 0; player < scores_.size() && can_be_coached; ++player) {
    items.push_back({.row = {.label = "Coach " + name_of_player(player), .icon = "help"},
                     .choose = [this, player] { shell().open<CoachScreen>(own_game(ending_.timeline, player)); }});
  }
  items.push_back(watch_item(shell(), ending_));
  items.push_back({.row = {.label = "Leave", .icon = "cross"}, .choose = [this] { shell().close(); }});
  return items;
}

}  // namespace wakka
