#include "support/arcade_scenario.hpp"

namespace wakka::arcade {

class ArcadePlayer : public Scenario {
 protected:
  int pixels_in_32_frames(int level) {
    start(level);
    only({});
    clear_dots();
    put_player({26, 32}, Direction::left);
    run(32);
    return centre_pixel({26, 32}).x - state.player.position.x;
  }
};

TEST_F(ArcadePlayer, SpeedsUpUntilLevel5AndSlowsAgainOnLevel21) {
  EXPECT_EQ(pixels_in_32_frames(1), 32);
  EXPECT_EQ(pixels_in_32_frames(2), 36);
  EXPECT_EQ(pixels_in_32_frames(5), 40);
  EXPECT_EQ(pixels_in_32_frames(21), 36);
}

TEST_F(ArcadePlayer, EachDotCostsOneFrame) {
  only({});
  put_player({26, 32}, Direction::left);
  state.food.take(board()[{26, 32}].food_number);
  EXPECT_EQ(frames_until([&] { return state.player.position == centre_pixel({16, 32}); }), 80 + 10);
  EXPECT_EQ(state.score, 100);
}

TEST_F(ArcadePlayer, AnEnergizerScores50AndCostsThreeAndAHalfFrames) {
  only({});
  put_player({1, 5}, Direction::down);
  state.food.take(board()[{1, 5}].food_number);
  frames_until([&] { return state.score > 0; });
  EXPECT_EQ(state.score, 50);
  EXPECT_EQ(state.player.stall, 7);
}

TEST_F(ArcadePlayer, CorneringEarlyMovesDiagonallyAndGainsAFrameForEachPixel) {
  const auto frames_round_the_corner = [&](int pixels_early) {
    start(1);
    only({});
    clear_dots();
    put_player({8, 8}, Direction::left);
    const int to_turn = frames_until([&] { return state.player.position.x == centre_pixel({6, 8}).x + pixels_early; });
    return to_turn + frames_until([&] { return state.player.position == centre_pixel({6, 11}); }, Input::down);
  };
  EXPECT_EQ(frames_round_the_corner(0), 40);
  EXPECT_EQ(frames_round_the_corner(4), 36);
  EXPECT_EQ(state.cornering.last_late, 0);
  EXPECT_EQ(frames_round_the_corner(-3), 43);
  EXPECT_EQ(state.cornering.last_late, 7);
}

TEST_F(ArcadePlayer, ATurnIsNeverQueued) {
  only({});
  put_player({8, 8}, Direction::left);
  run(3, Input::down);
  run(80);
  EXPECT_EQ(state.player.tile, Tile(1, 8));
}

TEST_F(ArcadePlayer, CannotEnterTheHouse) {
  only({});
  put_player({14, 14}, Direction::left);
  run(12, Input::down);
  EXPECT_EQ(state.player.tile.y, 14);
}

TEST_F(ArcadePlayer, TheTunnelLeadsToTheOtherSideAtFullSpeed) {
  only({});
  put_player({2, 17}, Direction::left);
  EXPECT_EQ(frames_until([&] { return state.player.position == centre_pixel({25, 17}); }), 9 * 8);
}

TEST_F(ArcadePlayer, TheMazeHas244DotsWorth2600) {
  only({});
  eat_dots(240);
  EXPECT_EQ(state.food.size(), 4);
  for (int energizer = 0; energizer < 4; ++energizer) eat_energizer();
  EXPECT_EQ(state.score, 2600);
  EXPECT_EQ(state.phase, Phase::cleared);
  frames_until([&] { return state.level == 2; });
  EXPECT_EQ(state.food.size(), 244);
}

TEST_F(ArcadePlayer, FruitComesAfter70And170DotsForNineToTenSeconds) {
  only({});
  hide_player();
  for (const int dots : {70, 100}) {
    eat_dots(dots - 1);
    EXPECT_FALSE(state.fruit.showing());
    eat_dots(1);
    EXPECT_THAT(frames_until([&] { return !state.fruit.showing(); }),
                testing::AllOf(testing::Ge(541), testing::Le(600)));
  }
}

TEST_F(ArcadePlayer, FruitIsWorthMoreOnLaterLevels) {
  for (const auto& [level, points] : {std::pair{1, 100}, {2, 300}, {7, 1000}, {13, 5000}, {200, 5000}}) {
    start(level);
    only({});
    put_player({15, 20}, Direction::left);
    state.fruit.seconds_left = 5;
    run(20);
    EXPECT_EQ(state.score, points);
  }
}

TEST_F(ArcadePlayer, TheFruitRowShowsTheLastSevenLevels) {
  start(9);
  Scene scene;
  rules().describe(state, {}, scene);
  EXPECT_THAT(scene.board.fruits, ElementsAre(2, 2, 3, 3, 4, 4, 5));
}

TEST_F(ArcadePlayer, ThereIsOneExtraLifeAt10000) {
  state.score = 9'990;
  eat_dots(1);
  EXPECT_EQ(state.lives, 4);
  state.score = 1'009'990;
  eat_dots(1);
  EXPECT_EQ(state.lives, 4);
}

TEST_F(ArcadePlayer, ADeathResetsTheActorsButNotTheDotsAndTheThirdEndsTheGame) {
  eat_dots(5);
  lose_a_life();
  EXPECT_EQ(state.lives, 2);
  EXPECT_EQ(state.dots_eaten, 5);
  EXPECT_EQ(state.player.tile, Tile(13, 26));
  frames_until([&] { return state.phase == Phase::over; });
  EXPECT_EQ(state.lives, 0);
}

TEST_F(ArcadePlayer, Level256GivesNineDotsBackOnEveryLife) {
  start(256);
  EXPECT_EQ(state.food.size(), 114 + 9);
  clear_dots();
  lose_a_life();
  EXPECT_EQ(state.food.size(), 9);
}

}  // namespace wakka::arcade
