#include "agents/batch/batch.hpp"
#include "agents/batch/statistics.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

double median_against(const std::string& ghost_bot) {
  Statistics scores;
  run_batch({.setup = with_ghosts_seated({}),
             .bots = {BotOptions{"greedy"}, ghost_bot},
             .games = 20,
             .ticks = 100'000,
             .threads = 2},
            [&](const Result& result) { scores.add(result.status.score); });
  return scores.median();
}

}  // namespace

TEST(GhostBots, HunterHoldsGreedyToUnderHalfOfItsScoreAgainstTheMachine) {
  EXPECT_LT(2 * median_against("hunter"), median_against(""));
}

TEST(GhostBots, TwoHuntersComeAtTheRunnerFromBothSidesOfARing) {
  Game game(with_ghosts_seated({.game = "chomper", .mazes = {draw_maze(R"(
#########
#.G.G...#
#.#####.#
#.#####.#
#...P...#
#########)")}}));
  Inputs inputs;
  GhostTeam("hunter").make(0)->choose(game, game.seated_ghosts(), inputs);
  EXPECT_EQ(inputs.ghost(0), Input::left);
  EXPECT_EQ(inputs.ghost(1), Input::right);
}

TEST(GhostBots, SteerOnlyTheirOwnGhostsByOpenWaysInAnyMaze) {
  Random random(3);
  int pushes = 0;
  for (int round = 0; round < 40; ++round) {
    const GameInfo& info = *all_games()[static_cast<std::size_t>(round % 4)];
    Game game(
        with_ghosts_seated({.game = std::string(info.name), .mazes = {wild_maze(random)}, .endless_lives = true}));
    const auto bot = all_ghost_bots()[static_cast<std::size_t>(round / 4 % 2)].make(random.next());
    while (game.tick() < 600) {
      Inputs inputs = random_sticks(random).player();
      bot->choose(game, 0b1101, inputs);
      ASSERT_EQ(inputs.ghost(1), Input::none);
      for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
        if (inputs.ghost(ghost) == Input::none) continue;
        ASSERT_TRUE(game.next_choice(ghost).value_or(GhostChoice{}).ways.has(direction_of(inputs.ghost(ghost))));
        ++pushes;
      }
      game.step(inputs);
    }
  }
  EXPECT_GT(pushes, 1000);
}

}  // namespace wakka
