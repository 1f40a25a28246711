#include "support/arcade_scenario.hpp"

namespace wakka::arcade {

class ArcadeHouse : public Scenario {
 protected:
  /// The number of dots eaten when each of Pinky, Inky and Clyde is released.
  std::vector<int> dots_at_release() {
    hide_player();
    const int before = state.dots_eaten;
    std::vector<int> dots;
    run(1);
    for (const std::size_t ghost : {pinky, inky, clyde}) {
      while (state.ghosts[ghost].is_waiting() && state.dots_eaten < 200) eat_dots(1);
      dots.push_back(state.dots_eaten - before);
    }
    return dots;
  }

  Direction way_after_leaving(std::size_t number) {
    const Ghost& ghost = state.ghosts[number];
    frames_until([&] { return ghost.place == Place::out; });
    run(12);
    return ghost.heading;
  }
};

TEST_F(ArcadeHouse, BlinkyStartsOutsideAndTheOthersInARow) {
  const auto at = [&](std::size_t ghost) { return state.ghosts[ghost].position; };
  EXPECT_THAT((std::array{at(blinky), at(inky), at(pinky), at(clyde)}),
              ElementsAre(Pixel(111, 116), Pixel(95, 140), Pixel(111, 140), Pixel(127, 140)));
}

TEST_F(ArcadeHouse, PersonalCountersCountOneAtATimeAndTheirLimitsFall) {
  EXPECT_THAT(dots_at_release(), ElementsAre(0, 30, 90));
  start(2);
  EXPECT_THAT(dots_at_release(), ElementsAre(0, 0, 50));
  start(3);
  EXPECT_THAT(dots_at_release(), ElementsAre(0, 0, 0));
}

TEST_F(ArcadeHouse, AfterADeathTheGlobalCounterReleasesAt7And17AndHandsBackAt32) {
  start(3);
  lose_a_life();
  EXPECT_THAT(dots_at_release(), ElementsAre(7, 17, 32));
  EXPECT_FALSE(state.house.global_counter_on);
}

TEST_F(ArcadeHouse, PersonalCountersOutlastADeath) {
  hide_player();
  run(1);
  eat_dots(12);
  lose_a_life();
  EXPECT_EQ(state.house.personal_counters[inky], 12);
}

TEST_F(ArcadeHouse, IdlingReleasesOneGhostEveryFourSecondsAndFromLevel5EveryThree) {
  for (const auto& [level, frames] : {std::pair{1, 240}, {5, 180}}) {
    start(level);
    lose_a_life();
    hide_player();
    frames_until([&] { return !state.ghosts[pinky].is_waiting(); });
    EXPECT_EQ(frames_until([&] { return !state.ghosts[inky].is_waiting(); }), frames);
    EXPECT_EQ(frames_until([&] { return !state.ghosts[clyde].is_waiting(); }), frames);
  }
}

TEST_F(ArcadeHouse, IfClydeIsAwayAt32RevivedGhostsAreStuckWhileThePlayerEats) {
  lose_a_life();
  hide_player();
  frames_until([&] { return state.ghosts[clyde].place == Place::out; });
  eat_dots(33);
  Ghost& ghost = state.ghosts[pinky];
  ghost.position = {111, 116};
  ghost.eyes = Eyes::descending;
  for (int dot = 0; dot < 20; ++dot) {
    eat_dots(1);
    run(100);
  }
  EXPECT_TRUE(state.ghosts[pinky].is_waiting());
  run(240);
  EXPECT_FALSE(state.ghosts[pinky].is_waiting());
}

TEST_F(ArcadeHouse, AStrayGhostThatWaitsAtTheTopOfTheScreenComesBackAtTheBottom) {
  Ghost& ghost = state.ghosts[clyde];
  ghost.position = {127, 17};
  run(6);
  EXPECT_TRUE(ghost.is_waiting());
  EXPECT_EQ(ghost.position, (Pixel{127, 270}));
}

TEST_F(ArcadeHouse, AGhostLeavesToTheLeftUnlessTheModeChangedWhileItWasInside) {
  hide_player();
  EXPECT_EQ(way_after_leaving(pinky), Direction::left);
  EXPECT_EQ(way_after_leaving(clyde), Direction::right);
  EXPECT_GT(state.period, 0);
}

}  // namespace wakka::arcade
