// Prints how often two bots clear the first board with three lives, in each game with each preset.

#include <cstdio>

#include "agents/bots/greedy.hpp"
#include "games/house.hpp"

namespace wakka {
namespace {

constexpr int games = 200;

/// One who does not watch the ghosts goes for the nearest dot as if there were none, as a small child does.
bool clears(Game game, bool watches_the_ghosts) {
  const std::int64_t last_tick = ticks_for(std::chrono::minutes(10), game.tick_time());
  GreedyPlanner planner(game.seed());
  while (!game.status().over && game.counters().levels_cleared == 0 && game.tick() < last_tick) {
    const Cast cast = watches_the_ghosts ? game.cast() : Cast(game.cast().player());
    const Status status = game.status();
    game.step(status.playing ? planner.choose(*game.maze(), game.food(), cast, status.food_left) : Input::none);
  }
  return game.counters().levels_cleared > 0;
}

int percent_cleared(const Setup& setup, bool watches_the_ghosts) {
  Game game(setup);
  int cleared = 0;
  for (std::uint64_t seed = 1; seed <= games; ++seed) {
    game.restart(seed);
    cleared += clears(game, watches_the_ghosts) ? 1 : 0;
  }
  return (100 * cleared + games / 2) / games;
}

}  // namespace
}  // namespace wakka

/// Arguments such as `ghost_speed=50` change every preset, to try that out.
int main(int count, char** arguments) {
  using namespace wakka;
  for (const Preset& preset : all_presets()) {
    std::string line = concat("| ", preset.title, " |");
    for (const GameInfo* game : all_games()) {
      Setup setup = preset.applied_to({.game = std::string(game->name)});
      for (const char* assignment : std::span(arguments, static_cast<std::size_t>(count)).subspan(1))
        setup.set(assignment);
      line += concat(' ', percent_cleared(setup, false), "% and ", percent_cleared(setup, true), "% |");
    }
    std::puts(line.c_str());
  }
}
