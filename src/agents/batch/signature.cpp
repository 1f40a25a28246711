#include "agents/batch/signature.hpp"

#include "agents/bots/bot.hpp"
#include "core/fields.hpp"

namespace wakka {

std::string signature_of(const GameInfo& info) {
  Hasher hasher;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Game game({.game = std::string(info.name),
               .random_mazes = seed % 4 == 3,
               .level = 1 + static_cast<int>(seed),
               .seed = seed});
    const auto bot = make_bot(game, {seed % 3 == 2 ? "random" : "greedy"});
    while (!game.status().over && game.tick() < 6000) {
      Events events = game.step(bot->choose(game));
      hasher(events, game.fingerprint());
    }
  }
  return hexadecimal(hasher.hash(), 16);
}

}  // namespace wakka
