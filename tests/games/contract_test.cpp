// What every game must do.

#include <rapidcheck.h>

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

TEST_P(EveryGame, WithIdleSeatsIsTheOrdinaryGame) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Game ordinary = game_with(seed, *rc::gen::inRange(1, 30));
    Game seated(with_ghosts_seated(ordinary.setup()));
    for (const Input input : play_with(ordinary, "random", 900)) seated.step(input);
    RC_ASSERT(seated.save() == ordinary.save());
  }));
}

TEST_P(EveryGame, AGhostWithoutASeatIgnoresItsStick) {
  Game pushed = game_with(2);
  Game ordinary = pushed;
  Game seated(with_ghosts_seated(pushed.setup()));
  for (const Inputs inputs : play_at_random(pushed, 600)) {
    ordinary.step(inputs.player());
    seated.step(inputs);
  }
  EXPECT_EQ(pushed.save(), ordinary.save());
  EXPECT_NE(seated.save(), ordinary.save());
}

TEST_P(EveryGame, RandomSticksInEverySeatBreakNoInvariant) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    for (const wakka::Setup& setup :
         with_several_seats(game_with(seed, seed % 6 == 0 ? 256 : 1 + static_cast<int>(seed % 25)).setup())) {
      Game game(setup);
      Random random(seed);
      while (!game.status().over && game.tick() < 2500) {
        game.hold_for(random_sticks(random), random.between(1, 1 + game.info().ticks_per_cell));
        ASSERT_EQ(game.broken_invariant(), "") << "seed " << seed << ", tick " << game.tick();
      }
    }
  }
}

TEST_P(EveryGame, WithSeveralSeatsACopyASavedStateAndARestartPlayIdentically) {
  for (const wakka::Setup& setup : with_several_seats(game_with(7).setup())) {
    Game game(setup);
    const std::vector<Inputs> before = play_at_random(game, std::int64_t{130} * game.info().ticks_per_cell);
    Game copy = game;
    Game loaded(setup);
    loaded.load(game.save());
    Game restarted = game;
    restarted.restart(7);
    for (const Inputs inputs : before) restarted.step(inputs);
    for (const Inputs inputs : play_at_random(game, 2000)) {
      for (Game* other : {&copy, &loaded, &restarted}) other->step(inputs);
    }
    for (const Game* other : {&copy, &loaded, &restarted}) EXPECT_EQ(other->save(), game.save());
  }
}

TEST_P(EveryGame, WithSeveralSeatsAStepAllocatesNothing) {
  for (const wakka::Setup& setup : with_several_seats(game_with(7).setup())) {
    Game game(setup);
    Game rehearsal = game;
    const std::vector<Inputs> inputs = play_at_random(rehearsal, 20'000);
    ASSERT_GE(rehearsal.counters().deaths, 3);
    const std::size_t before = allocations_so_far();
    for (const Inputs tick : inputs) game.step(tick);
    EXPECT_EQ(allocations_so_far(), before);
  }
}

TEST_P(EveryGame, ASenselessSetupIsRefused) {
  const std::string name(GetParam()->name);
  EXPECT_THAT(error_of([&] { Game({.game = name, .level = 0}); }), HasSubstr("level must be from 1 to 256"));
  EXPECT_THAT(error_of([&] { Game({.game = name, .lives = 100}); }), HasSubstr("lives must be from 1 to 99"));
  EXPECT_THAT(error_of([&] { Game({.game = name, .options = {{"zest", "1"}}}); }), HasSubstr("has no option 'zest'"));
}

}  // namespace wakka
