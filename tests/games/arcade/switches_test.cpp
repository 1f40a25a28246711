#include "support/arcade_scenario.hpp"

namespace wakka::arcade {

using ArcadeSwitches = Scenario;

TEST_F(ArcadeSwitches, HardSkipsRowsOfTheLevelTable) {
  for (const auto& [level, row] : {std::pair{1, 2}, {2, 4}, {3, 5}, {4, 7}, {15, 18}, {16, 21}, {200, 21}}) {
    start(level, "difficulty=hard");
    const Level& hard = board().level(level);
    const Level& normal = levels[row_of(row)];
    EXPECT_EQ(std::tie(hard.fright_half_steps, hard.elroy_dots, hard.dot_limits, hard.idle_frames),
              std::tie(normal.fright_half_steps, normal.elroy_dots, normal.dot_limits, normal.idle_frames));
    EXPECT_EQ(state.player.speed.bits, normal.pace.player.bits) << "level " << level;
  }
}

TEST_F(ArcadeSwitches, HardKeepsEachLevelsOwnFruitAndIntermission) {
  start(1, "difficulty=hard");
  EXPECT_EQ(board().level(1).fruit_points, 100);
  EXPECT_EQ(board().level(1).intermission_frames, 0);
  EXPECT_EQ(board().level(2).intermission_frames, 636);
}

TEST_F(ArcadeSwitches, TheBonusLifeComesAtItsScore) {
  for (const int points : {10'000, 15'000, 20'000}) {
    start(1, concat("bonus_life=", points));
    state.score = points - 20;
    eat_dots(1);
    EXPECT_EQ(state.lives, 3);
    eat_dots(1);
    EXPECT_EQ(state.lives, 4);
  }
}

TEST_F(ArcadeSwitches, TheBonusLifeCanBeSwitchedOff) {
  start(1, "bonus_life=none");
  state.score = 999'990;
  eat_dots(2);
  EXPECT_EQ(state.lives, 3);
}

TEST_F(ArcadeSwitches, FastMovesThePlayerOnEveryHalfStepWhateverHeEats) {
  start(1, "fast=true");
  only({});
  run(1);
  EXPECT_EQ(state.player.position.x, board().player_start(state).x - 2);
  put_player({1, 4}, Direction::down);
  run(24);
  EXPECT_EQ(state.player.position, centre_pixel({1, 10}));
  EXPECT_EQ(state.score, 50 + 6 * 10);
}

TEST_F(ArcadeSwitches, FastLeavesTheGhostsAsTheyWere) {
  start(1, "fast=true");
  EXPECT_EQ(state.ghosts[blinky].speed.pixels_in_16_frames(), 15);
}

}  // namespace wakka::arcade
