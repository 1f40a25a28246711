#include "support/arcade_scenario.hpp"

namespace wakka::arcade {

class ArcadeGhosts : public Scenario {
 protected:
  Tile chase_target(std::size_t ghost) {
    state.period = 1;
    return target_of(state, board(), ghost);
  }

  std::vector<int> period_lengths(int level) {
    start(level);
    only({});
    std::vector<int> lengths;
    for (int period = 0; period < last_period; ++period)
      lengths.push_back(frames_until([&] { return state.period > period; }));
    return lengths;
  }

  int pixels_in_16_frames(Tile from) {
    only({blinky});
    hide_player();
    const Ghost& ghost = put_ghost(blinky, from, Direction::left);
    run(16);
    return centre_pixel(from).x - ghost.position.x;
  }
};

TEST_F(ArcadeGhosts, BlinkyAimsAtThePlayer) {
  put_player({6, 20}, Direction::down);
  EXPECT_EQ(chase_target(blinky), Tile(6, 20));
}

TEST_F(ArcadeGhosts, PinkyAimsFourAheadAndAlsoFourLeftWhenThePlayerHeadsUp) {
  put_player({6, 20}, Direction::down);
  EXPECT_EQ(chase_target(pinky), Tile(6, 24));
  put_player({6, 20}, Direction::up);
  EXPECT_EQ(chase_target(pinky), Tile(2, 16));
}

TEST_F(ArcadeGhosts, InkyDoublesTheLineFromBlinkyToTwoAheadOfThePlayer) {
  put_player({10, 8}, Direction::right);
  put_ghost(blinky, {6, 11}, Direction::up);
  EXPECT_EQ(chase_target(inky), Tile(18, 5));
}

TEST_F(ArcadeGhosts, ClydeChasesFromEightTilesAndRetreatsWhenNearer) {
  put_player({10, 8}, Direction::right);
  put_ghost(clyde, {18, 8}, Direction::left);
  EXPECT_EQ(chase_target(clyde), Tile(10, 8));
  put_ghost(clyde, {17, 8}, Direction::left);
  EXPECT_EQ(chase_target(clyde), Tile(0, 34));
}

TEST_F(ArcadeGhosts, InScatterEachAimsAtItsCorner) {
  const auto target = [&](std::size_t ghost) { return target_of(state, board(), ghost); };
  EXPECT_THAT((std::array{target(blinky), target(pinky), target(inky), target(clyde)}),
              ElementsAre(Tile(25, -1), Tile(2, -1), Tile(27, 34), Tile(0, 34)));
}

TEST_F(ArcadeGhosts, TiesGoToUpThenLeftThenDown) {
  Directions ways = board()[{6, 8}].exits;
  for (const Direction best : {Direction::up, Direction::left, Direction::down, Direction::right}) {
    EXPECT_EQ(way_towards(board(), {6, 8}, ways, {6, 8}), best);
    ways = ways.without(best);
  }
}

TEST_F(ArcadeGhosts, NeverReverseOfTheirOwnAccord) {
  hide_player();
  state.period = last_period;
  for (int frame = 0; frame < 2000; ++frame) {
    const Direction before = state.ghosts[blinky].heading;
    run(1);
    ASSERT_NE(state.ghosts[blinky].heading, opposite(before));
  }
}

TEST_F(ArcadeGhosts, AModeChangeReversesThemAtTheNextTileCentre) {
  hide_player();
  Ghost& ghost = put_ghost(blinky, {20, 32}, Direction::left);
  run(3);
  state.mode_timer = 419;
  run(2);
  EXPECT_EQ(ghost.heading, Direction::left);
  frames_until([&] { return ghost.heading == Direction::right; });
  EXPECT_EQ(ghost.position.x, centre_pixel({19, 32}).x + 1);
}

TEST_F(ArcadeGhosts, ScatterComesFourTimesAndThenChaseLastsForGood) {
  EXPECT_THAT(period_lengths(1), ElementsAre(420, 1200, 420, 1200, 300, 1200, 300));
  EXPECT_THAT(period_lengths(2), ElementsAre(420, 1200, 420, 1200, 300, 61'994, 1));
  EXPECT_THAT(period_lengths(5), ElementsAre(300, 1200, 300, 1200, 300, 62'234, 1));
  run(70'000);
  EXPECT_FALSE(state.scattering());
}

TEST_F(ArcadeGhosts, ADeathRestartsTheScatterTimetable) {
  hide_player();
  run(500);
  lose_a_life();
  EXPECT_TRUE(state.scattering());
  EXPECT_EQ(state.mode_timer, 1);
}

TEST_F(ArcadeGhosts, AreSlowerThanThePlayerUntilLevel21) {
  EXPECT_EQ(pixels_in_16_frames({20, 32}), 15);
  start(21);
  EXPECT_EQ(pixels_in_16_frames({20, 32}), 19);
  EXPECT_EQ(board().level(21).pace.player.pixels_in_16_frames(), 18);
}

TEST_F(ArcadeGhosts, CrawlThroughTheTunnel) { EXPECT_EQ(pixels_in_16_frames({4, 17}), 8); }

TEST_F(ArcadeGhosts, DoNotTurnUpInTheNoUpZonesUnlessBlue) {
  const auto turns_up = [&](bool blue) {
    start(1);
    only({blinky});
    put_player({12, 11}, Direction::down);
    state.player.stall = 255;
    state.period = 1;
    Ghost& ghost = put_ghost(blinky, {13, 14}, Direction::left);
    ghost.blue = blue;
    state.fright = {.half_steps_left = static_cast<std::uint16_t>(blue ? 500 : 0),
                    .draws_taken = 1};  // The second draw is up.
    frames_until([&] { return ghost.tile != Tile(13, 14) && ghost.tile != Tile(12, 14); });
    return ghost.heading == Direction::up;
  };
  EXPECT_FALSE(turns_up(false));
  EXPECT_TRUE(turns_up(true));
}

TEST_F(ArcadeGhosts, ElroySpeedsUpTwiceAndIgnoresScatter) {
  only({blinky});
  state.dots_eaten = 244 - 20;
  EXPECT_EQ(pixels_in_16_frames({20, 32}), 16);
  EXPECT_EQ(target_of(state, board(), blinky), state.player.tile);
  state.dots_eaten = 244 - 10;
  EXPECT_EQ(pixels_in_16_frames({20, 32}), 17);
}

TEST_F(ArcadeGhosts, ElroyWaitsForClydeToBeReleased) {
  state.dots_eaten = 240;
  run(10);
  EXPECT_EQ(state.elroy_stage, 0);
  state.ghosts[clyde].place = Place::to_middle;
  run(1);
  EXPECT_EQ(state.elroy_stage, 2);
}

}  // namespace wakka::arcade
