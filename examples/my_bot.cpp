// A bot to copy: it imagines holding each direction, then wandering a little, and takes what scores best and lives.

#include <iostream>

#include "games/game.hpp"

using wakka::Game, wakka::Input;

std::int64_t worth_of(Game future, Input first, wakka::Random& random) {  // `future` is a copy.
  const int cell = future.info().ticks_per_cell;
  for (int tick = 0; tick < 16 * cell; ++tick) {
    if (tick > 0 && tick % (2 * cell) == 0) first = static_cast<Input>(random.between(1, 4));
    if (future.step(first).has(wakka::Event::caught)) return future.status().score - 1000;
  }
  return future.status().score;
}

int main(int count, char** words) {
  Game game({.game = count > 1 ? words[1] : "arcade"});
  wakka::Random random;
  while (!game.status().over && game.tick() < 5000) {
    std::pair<std::int64_t, Input> best{-1'000'000, Input::none};
    for (int tries = 0; tries < 80; ++tries) {
      const auto input = static_cast<Input>(1 + tries % 4);
      best = std::max(best, {worth_of(game, input, random), input});
    }
    for (int tick = 0; tick < game.info().ticks_per_cell; ++tick) game.step(best.second);
  }
  std::cout << game.status().score << " points\n";
}
