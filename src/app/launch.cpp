#include "app/launch.hpp"

#include <random>

#include "app/screens/play_screen.hpp"
#include "app/screens/title_screen.hpp"

namespace wakka {

Setup Launch::with(const Settings& settings) const {
  Setup whole = setup;
  if (const auto saved = settings.games.find(setup.game); saved != settings.games.end()) {
    whole.options.insert(saved->second.begin(), saved->second.end());
  }
  return whole;
}

Game Launch::new_game(const Settings& settings) const {
  Setup whole = with(settings);
  if (!seed_given) whole.seed = std::random_device()();
  return Game(std::move(whole));
}

void open_game(Shell& shell, const Launch& launch) {
  Launch by_hand = launch;
  by_hand.bot.reset();
  shell.open<TitleScreen>(by_hand);
  if (launch.bot) shell.open<PlayScreen>(launch);
}

}  // namespace wakka
