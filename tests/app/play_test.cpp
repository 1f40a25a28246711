#include "support/app_driver.hpp"

namespace wakka {

using Playing = AppDriver;

TEST_F(Playing, ThePaceIsTheSameAtAnyRefreshRate) {
  for (const int rate : {30, 60, 120, 144, 1000}) {
    restart();
    play();
    wait_ms(5000, rate);
    EXPECT_NEAR(to_millis(scene().time), 5000, 5) << rate << " Hz";
  }
}

TEST_F(Playing, AStallCausesNoBurst) {
  play();
  app().advance(std::chrono::seconds(3));
  EXPECT_LT(to_millis(scene().time), 20);
}

TEST_F(Playing, LosingFocusPausesUntilThePlayerGoesOn) {
  play();
  app().lose_focus();
  wait_ms(1000);
  EXPECT_EQ(page().title, "PAUSED");
  type("enter");
  wait_ms(100);
  EXPECT_NEAR(to_millis(scene().time), 100, 5);
}

TEST_F(Playing, ReadyComesFirstAndNothingMovesInIt) {
  open_game(shell(), {});
  EXPECT_EQ(scene().show, "title");
  type("enter");
  const Spot start = scene().cast.player().spot;
  wait_ms(3000);
  EXPECT_EQ(scene().banner, Banner::ready);
  EXPECT_EQ(scene().cast.player().spot, start);
  wait_ms(1500);
  EXPECT_EQ(scene().banner, Banner::none);
}

TEST_F(Playing, TheTitleGivesWayToADemo) {
  open_game(shell(), {});
  wait_ms(16'000);
  EXPECT_EQ(scene().show, "");
  EXPECT_GT(scene().board.score, 0);
}

TEST_F(Playing, WasdGoesByPlaceAndHjklByLetter) {
  const Bindings keys;
  EXPECT_EQ(keys.action_of({"z", 'w'}), Action::up);
  EXPECT_EQ(keys.action_of({"q", 'a'}), Action::left);
  EXPECT_EQ(keys.action_of({"j", 'c'}), Action::down);
}

TEST_F(Playing, TheExitKeyTakesTwoPressesInAGame) {
  play();
  type("q");
  EXPECT_TRUE(app().running());
  type("q");
  EXPECT_FALSE(app().running());
}

}  // namespace wakka
