// A bot to copy: it imagines holding each direction, then wandering a little, and takes what scores best and lives.

#include <algorithm>
#include <iostream>
#include <random>
#include <wakka/wakka.hpp>

using wakka::v1::Action, wakka::v1::Game;

std::int64_t worth_of(Game future, Action action, std::mt19937& random) {  // `future` is a copy.
  for (int move = 0; move < 8; ++move) {
    if (future.step(action, 2 * future.ticks_per_cell()).caught) return future.status().score - 1000;
    action = static_cast<Action>(1 + random() % 4);
  }
  return future.status().score;
}

int main(int count, char** words) {
  Game game({.game = count > 1 ? words[1] : "arcade"});
  std::mt19937 random;
  while (!game.status().over && game.status().tick < 5000) {
    std::pair<std::int64_t, Action> best{-1'000'000, Action::none};
    for (int tries = 0; tries < 80; ++tries) {
      const auto action = static_cast<Action>(1 + tries % 4);
      best = std::max(best, {worth_of(game, action, random), action});
    }
    game.step(best.second, game.ticks_per_cell());
  }
  std::cout << game.status().score << " points\n";
}
