// Taking turns, and versus.

#include "agents/bots/seat_bots.hpp"
#include "games/contest/versus.hpp"
#include "replay/recording/solo.hpp"
#include "support/support.hpp"

namespace wakka {

class Contests : public testing::TestWithParam<const GameInfo*> {
 protected:
  static Game versus_of(int players, std::uint64_t seed, int target = 0, int first_runner = 0) {
    return Game(with_versus_option({.game = std::string(GetParam()->name),
                                    .level = GetParam()->versus.level,
                                    .seed = seed,
                                    .versus = Versus{players, players, target, first_runner}}));
  }
  /// Plays to the last tick of the round's play.
  static Events finish_round(Game& game, SeatBots& bots) {
    Events last;
    while (game.contest()->phase != Contest::Phase::play) game.step({});
    while (game.contest()->phase == Contest::Phase::play) last = game.step(bots.choose(game));
    return last;
  }
};

INSTANTIATE_TEST_SUITE_P(All, Contests, testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& game) { return std::string(game.param->name); });

TEST_P(Contests, TheTurnPassesAtEachDeathAndEachPlayerHasAWholeGameOfHisOwn) {
  Timeline timeline{Game({.game = std::string(GetParam()->name), .seed = 5, .take_turns = true})};
  const Game& game = timeline.game();
  const auto bot = make_bot(game, {"random"});
  std::string caught;
  int endings = 0;
  while (!game.status().over && game.tick() < 500'000) {
    const Events events = timeline.play(bot->choose(game));
    if (events.has(Event::caught)) caught += concat(game.contest()->runner + 1);
    endings += events.has(Event::game_over) ? 1 : 0;
  }
  EXPECT_EQ(caught, "121212");
  EXPECT_EQ(endings, 1);
  for (const std::size_t player : {0U, 1U}) {
    const Timeline own = own_game(timeline, player);
    EXPECT_TRUE(own.game().is_solo() && own.game().status().over);
    EXPECT_EQ(own.game().status().score, game.contest()->scores[player]);
  }
  EXPECT_NE(game.contest()->scores[0], game.contest()->scores[1]);
}

TEST(Turns, WhoeverHasALifeLeftPlaysOn) {
  Game game({.lives = 1, .take_turns = true});
  game.match<ArcadeMatch>().state.lives = 3;
  std::string caught;
  while (!game.status().over) {
    if (game.step({}).has(Event::caught)) caught += concat(game.contest()->runner + 1);
  }
  EXPECT_EQ(caught, "1211");
}

TEST_P(Contests, WhoeverCatchesTheRunnerGetsTheBountyAndRunsOnAFullBoard) {
  Game game = versus_of(3, 1, max_target);
  SeatBots bots(game, {.strengths = strengths_named("easy")});
  const int food = game.status().food_left;
  int by_a_player = 0;
  int otherwise = 0;
  for (int round = 0; round < 40; ++round) {
    while (game.contest()->phase != Contest::Phase::play) game.step({});
    ASSERT_EQ(game.status().food_left, food);
    const Contest before = *game.contest();
    const bool was_caught = finish_round(game, bots).has(Event::caught);
    const Contest after = *game.contest();
    const std::size_t next = after.next_runner;
    const std::size_t third = 3U - before.runner - next;
    ASSERT_NE(next, before.runner);
    EXPECT_LE(after.round_ticks * game.tick_time(), versus::longest_round + game.tick_time());
    EXPECT_EQ(after.scores[third], before.scores[third]);
    if (was_caught && game.catcher() < 2) {
      ++by_a_player;
      EXPECT_EQ(before.seats[next], seat_of_ghost(game.catcher()));
      EXPECT_EQ(after.scores[next], before.scores[next] + game.info().versus.bounty);
    } else if (!after.bounty_paid) {
      ++otherwise;
      EXPECT_EQ(after.scores[next], before.scores[next]);
      EXPECT_LE(before.scores[next], before.scores[third]);
    }
    while (game.contest()->phase == Contest::Phase::ending) game.step({});
    ASSERT_EQ(game.contest()->runner, next);
  }
  EXPECT_GT(by_a_player, 0);
  EXPECT_GT(otherwise, 0);
}

TEST_P(Contests, TheFirstToTheTargetWinsAndRoundsAreNeitherOverAtOnceNorEndless) {
  int rounds = 0;
  int short_rounds = 0;
  int catches = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Game game = versus_of(2, seed);
    SeatBots bots(game, {});
    for (Events last; !game.status().over;) {
      ASSERT_LT(game.best_score(), game.info().versus.target);
      last = finish_round(game, bots);
      ASSERT_EQ(last.has(Event::game_over), game.status().over);
      if (game.contest()->ending == Contest::Ending::none) continue;
      ++rounds;
      catches += last.has(Event::caught) ? 1 : 0;
      short_rounds += game.contest()->round_ticks * game.tick_time() < std::chrono::seconds(4) ? 1 : 0;
    }
    EXPECT_GE(game.best_score(), game.info().versus.target);
    EXPECT_TRUE(game.contest()->leader());
    const std::string over = game.save();
    game.step(Input::left);
    EXPECT_EQ(game.save(), over);
  }
  EXPECT_LT(short_rounds, rounds / 5);
  EXPECT_GT(catches, rounds / 2);
}

TEST_P(Contests, ANormalBotBeatsAnEasyOneAndAHardOneBeatsThat) {
  for (const auto& [names, matches] : {std::pair{"easy,normal", 24U}, {"normal,hard", 3U}}) {
    unsigned won = 0;
    for (std::uint64_t seed = 0; seed < matches; ++seed) {
      Game game = versus_of(2, seed, 0, static_cast<int>(seed % 2));
      SeatBots(game, {.strengths = strengths_named(names)}).play(game, 100'000, nullptr);
      won += game.contest()->leader() == 1U ? 1U : 0U;
    }
    EXPECT_GT(2 * won, matches) << names;
  }
}

TEST_P(Contests, ARunnerWhoDoesNothingHasOverASecondToFindHimself) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game = versus_of(3, seed);
    Hunter hunter;
    while (game.contest()->ending == Contest::Ending::none) {
      Inputs inputs;
      hunter.choose(game, game.seated_ghosts(), inputs);
      game.step(inputs);
    }
    EXPECT_GT(game.contest()->round_ticks * game.tick_time(), std::chrono::seconds(1)) << seed;
  }
}

TEST(VersusMatches, TheCatchOfAGreyGhostGoesToTheNearestHunterWithinReach) {
  const auto credited = [](int first_at, int second_at, std::size_t catcher, Look second_look = Look::normal) {
    Cast cast({.tile = {0, 0}});
    cast.add({.role = Role::ghost, .number = 0, .tile = {first_at, 0}});
    cast.add({.role = Role::ghost, .number = 1, .look = second_look, .tile = {second_at, 0}});
    cast.add({.role = Role::ghost, .number = 2, .tile = {0, 0}});
    return versus::credited_ghost({.players = 3}, cast, catcher, 7);
  };
  EXPECT_EQ(credited(7, 3, 2), 1U);
  EXPECT_EQ(credited(7, 3, 2, Look::eyes), 0U);
  EXPECT_EQ(credited(8, 9, 2), std::nullopt);
  EXPECT_EQ(credited(1, 0, 0), 0U);
}

TEST(VersusMatches, ThatMakeNoSenseAreRefused) {
  const auto refusal = [](const wakka::Setup& setup) { return error_of([&] { Game{setup}; }); };
  EXPECT_THAT(refusal({.versus = Versus{6}}), HasSubstr("2 to 5 players"));
  EXPECT_THAT(refusal({.game = "chomper", .versus = Versus{4}}), HasSubstr("at most 3 players"));
  EXPECT_THAT(refusal({.mazes = {draw_maze("#####\n#P..#\n#####")}, .versus = Versus{}}),
              HasSubstr("a maze with a ghost"));
  EXPECT_THAT(refusal({.versus = Versus{.first_runner = 2}}), HasSubstr("first runner"));
  EXPECT_THAT(refusal({.take_turns = true, .versus = Versus{}}), HasSubstr("either"));
}

}  // namespace wakka
