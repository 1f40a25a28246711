#include "support/arcade_scenario.hpp"

namespace wakka::arcade {

class ArcadeFright : public Scenario {
 protected:
  void SetUp() override { begin(1); }
  void begin(int level) {
    start(level);
    hide_player();
  }

  void eat_ghost(std::size_t ghost) {
    put_player({6, 17}, Direction::up);
    clear_dots();
    put_ghost(ghost, {6, 17}, Direction::down);
    run(1);
    frames_until([&] { return state.ghosts[ghost].eyes != Eyes::no; });
    hide_player();
  }
};

TEST_F(ArcadeFright, TurnsGhostsBlueSlowsThemAndReversesThem) {
  const Ghost& ghost = put_ghost(blinky, {10, 32}, Direction::left);
  eat_energizer();
  run(15);
  EXPECT_TRUE(ghost.blue);
  EXPECT_EQ(ghost.position.x, centre_pixel({10, 32}).x + 10);
}

TEST_F(ArcadeFright, SpeedsUpThePlayerOnEarlyLevels) {
  clear_dots();
  put_player({26, 32}, Direction::left);
  eat_energizer();
  run(15);
  EXPECT_EQ(state.player.position.x, centre_pixel({26, 32}).x - 18);
}

TEST_F(ArcadeFright, ShortensWithTheLevelUntilGhostsOnlyReverse) {
  for (const auto& [level, frames] : {std::pair{1, 360}, {5, 120}, {6, 300}, {9, 60}, {17, 1}, {18, 60}, {19, 1}}) {
    begin(level);
    eat_energizer();
    EXPECT_TRUE(state.ghosts[pinky].reverse);
    EXPECT_EQ(1 + frames_until([&] { return !state.ghosts[blinky].blue; }), frames) << "level " << level;
  }
}

TEST_F(ArcadeFright, FlashesFiveTimesBeforeItEnds) {
  eat_energizer();
  int flashes = 0;
  while (state.fright.on()) {
    const bool was_white = state.fright.white;
    run(1);
    flashes += state.fright.white && !was_white ? 1 : 0;
  }
  EXPECT_EQ(flashes, 5);
}

TEST_F(ArcadeFright, EndsWithoutAReversalAndHoldsTheScatterTimerMeanwhile) {
  run(100);
  eat_energizer();
  run(358);
  EXPECT_EQ(state.mode_timer, 100);
  run(1);
  EXPECT_FALSE(state.fright.on());
  EXPECT_FALSE(state.ghosts[blinky].reverse);
}

TEST_F(ArcadeFright, GhostsDoubleInValueFrom200To1600) {
  eat_energizer();
  std::vector<std::int64_t> points;
  for (const std::size_t ghost : {blinky, pinky, inky, clyde}) {
    const std::int64_t before = state.score;
    eat_ghost(ghost);
    points.push_back(state.score - before);
  }
  EXPECT_THAT(points, ElementsAre(200, 400, 800, 1600));
}

TEST_F(ArcadeFright, ABlueGhostTriesItsDrawAndThenGoesClockwise) {
  Ghost& ghost = put_ghost(blinky, {1, 8}, Direction::down);
  decide_in_fright(state, board(), blinky);  // The first draw is left: a wall. Up is the way back. So it goes right.
  EXPECT_EQ(ghost.next_heading, Direction::right);
}

TEST_F(ArcadeFright, TheDrawsStartOverWithEachLife) {
  eat_energizer();
  run(400);
  EXPECT_GT(state.fright.draws_taken, 0);
  lose_a_life();
  EXPECT_EQ(state.fright.draws_taken, 0);
}

TEST_F(ArcadeFright, EyesReturnToTheHouseAndBlinkyLeavesItAtOnce) {
  eat_energizer();
  eat_ghost(blinky);
  const Ghost& ghost = state.ghosts[blinky];
  frames_until([&] { return ghost.eyes == Eyes::no; });
  EXPECT_EQ(ghost.tile, Tile(13, 17));
  EXPECT_EQ(ghost.place, Place::rising);
  EXPECT_FALSE(ghost.blue);
}

TEST_F(ArcadeFright, ThePlayerAndAGhostThatSwapTilesPassThroughEachOther) {
  only({blinky});
  clear_dots();
  put_player({10, 32}, Direction::right);
  Ghost& ghost = put_ghost(blinky, {11, 32}, Direction::left);
  state.player.position.x = 87;
  ghost.position.x = 88;
  ghost.ahead = {10, 32};
  ghost.speed = state.player.speed;
  run(10);
  EXPECT_EQ(state.phase, Phase::play);
  EXPECT_GT(state.player.position.x, ghost.position.x);
}

}  // namespace wakka::arcade
