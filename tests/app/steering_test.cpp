#include "play/steering.hpp"

#include "support/support.hpp"
#include "ui/input/pad.hpp"

namespace wakka {

class SteeringByKeys : public testing::Test {
 protected:
  void hold(Direction way) { steering.press({way, std::string(name_of(way))}); }
  void let_go(Direction way) { steering.release(std::string(name_of(way))); }
  std::string next(int ticks, bool buffering) {
    std::string inputs;
    while (ticks-- > 0) inputs += letter_of(steering.next(game, buffering));
    return inputs;
  }

  Game game{wakka::Setup{}};
  Steering steering;
};

TEST_F(SteeringByKeys, ATapBetweenTwoTicksReachesTheNextEvenWithTheRawStick) {
  hold(Direction::up);
  let_go(Direction::up);
  EXPECT_EQ(next(3, false), "U--");
}

TEST_F(SteeringByKeys, ATapIsRememberedForAMomentAndThenExpires) {
  hold(Direction::up);
  let_go(Direction::up);
  EXPECT_EQ(next(20, true), std::string(17, 'U') + "---");
}

TEST_F(SteeringByKeys, OfTwoHeldKeysTheNewerWins) {
  hold(Direction::left);
  hold(Direction::up);
  EXPECT_EQ(next(2, false), "UU");
  let_go(Direction::up);
  EXPECT_EQ(next(2, false), "LL");
}

TEST_F(SteeringByKeys, ATerminalsKeyHoldsUntilTheNext) {
  steering.press({.way = Direction::up, .latches = true});
  EXPECT_EQ(next(100, true), std::string(100, 'U'));
  steering.stop();
  EXPECT_EQ(next(1, true), "-");
}

TEST(ClickedPaths, GoRoundAGhostWhereTheyCan) {
  for (const auto& [drawing, first_step] : {std::pair{"#######\n#P.G..#\n#.###.#\n#.....#\n#######", Input::down},
                                            {"#######\n#P.G..#\n#.#####\n#.....#\n#######", Input::right}}) {
    const Game game({.game = "trail", .mazes = {draw_maze(drawing)}});
    Steering steering;
    steering.go_to(game, centre_of({5, 1}));
    EXPECT_EQ(steering.next(game, true), first_step);
  }
}

TEST(PadStickDirections, DiagonalsResolveToTheNewerAxisAndStayThere) {
  PadStick stick;
  EXPECT_EQ(stick.resolve(0.2, 0.1), std::nullopt);
  EXPECT_EQ(stick.resolve(1, 0.3), Direction::right);
  EXPECT_EQ(stick.resolve(0.7, -0.7), Direction::up);
  EXPECT_EQ(stick.resolve(0.72, -0.68), Direction::up);
  EXPECT_EQ(stick.resolve(1, -0.1), Direction::right);
  EXPECT_EQ(stick.resolve(0, 0), std::nullopt);
}

}  // namespace wakka
