#include "app/play/challenge.hpp"

#include "app/library/sharing.hpp"
#include "app/screens/watch_screen.hpp"
#include "games/conditions.hpp"

namespace wakka {

void offer_challenge(Shell& shell, const Launch& race) {
  const Rival& rival = *race.rival;
  const Entry entry = described({.shelf = Shelf::replays,
                                 .file = "challenge.wakka",
                                 .bytes = encode_replay(rival.setup, rival.inputs),
                                 .label = {.name = "A friend's game", .points = rival.score}});
  std::vector<Item> items{{.row = {.label = "Race it", .icon = "player"},
                           .choose = [&shell, race] { start_game(shell, race); },
                           .stays_open = true},
                          {.row = {.label = "Watch it", .icon = "eye"},
                           .choose = [&shell, entry] { shell.open<WatchScreen>(entry); },
                           .stays_open = true},
                          {.row = {.label = "Keep it", .icon = "star"},
                           .choose = [&shell, entry] { keep_in_library(shell, entry); },
                           .stays_open = true}};
  const Game start(rival.setup);
  Scene scene;
  start.present(scene);
  Dialog::Words words{.facts = {race.daily ? Fact{"Daily game", date_in_words(*race.daily)}
                                           : Fact{"Game", std::string(start.info().title)}},
                      .headline = with_commas(rival.score)};
  if (const std::string conditions = conditions_of(rival.setup); !conditions.empty() && !race.daily)
    words.notes.push_back(concat("Not the usual game: ", conditions, '.'));
  words.notes.emplace_back("Can you beat that score? You play the same game, beside your friend's figure.");
  shell.open<Dialog>("A CHALLENGE", std::move(items), std::move(scene), std::move(words));
}

}  // namespace wakka
