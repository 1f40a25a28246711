#include "agents/bots/bot.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::vector<Input> next_inputs_of(Bot& bot, Game game) {
  std::vector<Input> inputs;
  bot.play(game, game.tick() + std::int64_t{30} * game.info().ticks_per_cell, &inputs);
  return inputs;
}

}  // namespace

TEST(BotMemory, LetsAnotherPlayOnInTheSameWay) {
  for (const GameInfo* info : all_games()) {
    for (const BotInfo& kind : all_bots()) {
      Game game({.game = std::string(info->name), .endless_lives = true, .seed = 5});
      const BotOptions options{.name = std::string(kind.name), .budget = kind.name == "search" ? 200 : 0};
      const auto bot = make_bot(game, options);
      for (int round = 0; round < 4; ++round) {
        const auto twin = make_bot(game, options);
        twin->recall(bot->memory());
        const std::vector<Input> inputs = next_inputs_of(*bot, game);
        ASSERT_EQ(next_inputs_of(*twin, game), inputs) << info->name << ' ' << kind.name << ' ' << round;
        for (const Input input : inputs) game.step(input);
      }
    }
  }
}

TEST(BotMemory, ThatIsDamagedIsLeftAlone) {
  const Game game({.game = "trail"});
  const auto bot = make_bot(game, {"random"});
  next_inputs_of(*bot, game);
  std::string memory = bot->memory();
  memory.back() ^= 1;
  const auto twin = make_bot(game, {"random"});
  twin->recall(memory);
  EXPECT_EQ(twin->memory(), make_bot(game, {"random"})->memory());
}

}  // namespace wakka
