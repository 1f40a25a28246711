// What every game must do.

#include "agents/bots/bot.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace wakka {

class EveryGame : public testing::TestWithParam<const GameInfo*> {
 protected:
  static Game game_with(std::uint64_t seed, int level = 1) {
    return Game({.game = std::string(GetParam()->name), .level = level, .seed = seed});
  }
};

INSTANTIATE_TEST_SUITE_P(All, EveryGame, testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& game) { return std::string(game.param->name); });

TEST_P(EveryGame, TheSameSeedAndInputsGiveTheSameGame) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Game first = game_with(seed);
    Game second = game_with(seed + 1);
    second.restart(seed);
    for (const Input input : play_with(first, "random", 600)) second.step(input);
    RC_ASSERT(first.save() == second.save());
  }));
}

TEST_P(EveryGame, ACopyAndASavedStatePlayOnIdentically) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Game game = game_with(seed, *rc::gen::inRange(1, 30));
    play_with(game, "random", *rc::gen::inRange(0, 900));
    Game copy = game;
    Game loaded = game_with(seed);
    loaded.load(game.save());
    for (const Input input : play_with(game, "random", 600)) {
      copy.step(input);
      loaded.step(input);
    }
    RC_ASSERT(copy.save() == game.save());
    RC_ASSERT(loaded.save() == game.save());
  }));
}

TEST_P(EveryGame, ADamagedStateIsRefused) {
  Game game = game_with(1);
  std::string bytes = game.save();
  bytes[40] ^= 1;
  EXPECT_THAT(error_of([&] { game.load(bytes); }), HasSubstr("damaged"));
  EXPECT_THROW(game.load(""), Error);
}

TEST_P(EveryGame, ThousandsOfRandomGamesEndWithNoBrokenInvariant) {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Game game = game_with(seed, 1 + static_cast<int>(seed % 25));
    const auto bot = make_bot(game, {"random"});
    while (!game.status().over && game.tick() < 500'000) {
      bot->play(game, game.tick() + (seed < 40 ? 1 : 97), nullptr);
      ASSERT_EQ(game.broken_invariant(), "") << "seed " << seed << ", tick " << game.tick();
    }
    ASSERT_TRUE(game.status().over) << "seed " << seed;
    ASSERT_EQ(game.status().lives, 0);
    ASSERT_GE(game.counters().deaths, 3);
  }
}

TEST_P(EveryGame, NothingHappensAfterGameOver) {
  Game game = game_with(3);
  play_with(game, "random", 500'000);
  const std::string over = game.save();
  EXPECT_TRUE(game.step(Input::left).empty());
  EXPECT_EQ(game.save(), over);
}

TEST_P(EveryGame, EndlessLivesNeverRunOut) {
  Game game({.game = std::string(GetParam()->name), .lives = 1, .endless_lives = true});
  play_with(game, "random", 30'000);
  EXPECT_GT(game.counters().deaths, 3);
  EXPECT_FALSE(game.status().over);
}

TEST_P(EveryGame, AStepAllocatesNothing) {
  const Game start({.game = std::string(GetParam()->name), .endless_lives = true});
  Game rehearsal = start;
  const std::vector<Input> inputs = play_with(rehearsal, "greedy", 60'000);
  ASSERT_GE(rehearsal.counters().levels_cleared, 3);
  Game game = start;
  const std::size_t before = allocations_so_far();
  for (const Input input : inputs) game.step(input);
  EXPECT_EQ(allocations_so_far(), before);
  game.save();
  EXPECT_GT(allocations_so_far(), before) << "the counter does not count";
}

TEST_P(EveryGame, ASenselessSetupIsRefused) {
  const std::string name(GetParam()->name);
  EXPECT_THAT(error_of([&] { Game({.game = name, .level = 0}); }), HasSubstr("level must be from 1 to 256"));
  EXPECT_THAT(error_of([&] { Game({.game = name, .lives = 100}); }), HasSubstr("lives must be from 1 to 99"));
  EXPECT_THAT(error_of([&] { Game({.game = name, .options = {{"zest", "1"}}}); }), HasSubstr("has no option 'zest'"));
}

}  // namespace wakka
