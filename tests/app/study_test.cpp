#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Studying : public AppDriver {
 protected:
  void practise(Launch launch = {}) {
    launch.practice = launch.seed_given = true;
    start_game(shell(), launch);
    type("enter");
  }
  int tick() {
    const std::string status = lower_case(page().status);
    return std::stoi(status.substr(status.find("tick ") + 5));
  }
  std::string readout(std::string_view label) {
    for (const Readout& line : scene().readouts) {
      if (line.label == label) return line.value;
    }
    return "(none)";
  }
};

TEST_F(Studying, TimeStepsBothWaysRewindsAndSlows) {
  practise();
  wait_ms(1650);
  EXPECT_EQ(tick(), 100);
  type(", , .");
  wait_ms(500);
  EXPECT_EQ(tick(), 99);
  app().press({"r"});
  wait_ms(330);
  app().release({"r"});
  EXPECT_EQ(tick(), 59);
  type("home - - space");
  wait_ms(3300);
  EXPECT_NEAR(tick(), 100, 1);
}

TEST_F(Studying, ASlotBringsBackItsMomentAfterAnotherFuture) {
  practise();
  wait_ms(500);
  type("space c");
  const Spot saved = scene().cast.player().spot;
  type("home right space");
  wait_ms(1000);
  type("b v");
  EXPECT_THAT(page().toast, HasSubstr("Slot 2 is empty"));
  type("b b b v");
  EXPECT_EQ(scene().cast.player().spot, saved);
}

TEST_F(Studying, EveryLayerOfEveryGameShowsSomethingAndHasALegend) {
  for (const GameInfo* game : all_games()) {
    practise({.setup = {.game = std::string(game->name)}});
    wait_ms(1200);
    type("space 1");
    for (std::size_t layer = 1; layer <= game->layers.size(); ++layer) {
      EXPECT_EQ(scene().marks.size() + scene().readouts.size(), 0U);
      type(concat(layer));
      EXPECT_GT(scene().marks.size() + scene().readouts.size(), 0U) << game->name << layer;
      EXPECT_EQ(std::ranges::count(page().panel, true, &PanelLine::wraps), 1);
      type(concat(layer));
    }
  }
}

TEST_F(Studying, TheArcadeTimersAreTheEnginesOwn) {
  practise();
  wait_ms(1650);
  type("3 5 6");
  EXPECT_EQ(readout("Scatter"), "320 frames");
  EXPECT_EQ(readout("Inky"), "dots 7/30");
  EXPECT_EQ(readout("Elroy 1"), "in 217 dots");
}

TEST_F(Studying, AGuideSaysWhereThePlayerLeftThePattern) {
  practise({.pattern = parse_pattern("U@12,26 L@12,23", "p")});
  EXPECT_EQ(readout("Pattern"), "on time");
  wait_ms(600);
  EXPECT_EQ(readout("Pattern"), "off route at 12,26");
  type("home");
  EXPECT_EQ(readout("Pattern"), "on time");
}

TEST_F(Studying, APlayedBoardIsSavedAsAPattern) {
  practise();
  app().press({"up"});
  wait_ms(400);
  type("escape");
  choose("Save this board");
  EXPECT_THAT(read_file(folders().patterns() / "arcade-level-1.pattern"), HasSubstr("\nU@12,26\n"));
}

TEST_F(Studying, AReplaySeeksAndCanBeTakenOver) {
  open_game(shell(), {});
  app().open(source_path("tests/samples/arcade-v1.wakka"));
  type("right space");
  EXPECT_EQ(tick(), 303);
  app().point(Pointing::press, {.permille = 500});
  EXPECT_EQ(tick(), 750);
  type("t . .");
  EXPECT_THAT(page().status, HasSubstr("Tick 752, HELD"));
}

TEST_F(Studying, TakingOverKeepsThePositionAndGivesEndlessLives) {
  open_game(shell(), {});
  for (const GameInfo* game : all_games()) {
    Timeline played(Game({.game = std::string(game->name), .lives = 2, .seed = 2}));
    const auto bot = make_bot(played.game(), {"random"});
    while (!played.game().status().over) played.play(bot->choose(played.game()));
    app().open("a.wakka", encode_replay(played.game().setup(), played.inputs()));
    type("end , ,");
    const Scene watched = scene();
    type("t");
    EXPECT_EQ(scene().cast.player().spot, watched.cast.player().spot) << game->name;
    EXPECT_EQ(scene().board.score, watched.board.score);
    const int taken_at = tick();
    for (int second = 0; second < 40; ++second) {
      type(second % 2 == 0 ? "left" : "right");
      wait_ms(1000, 20);
      ASSERT_NE(scene().banner, Banner::game_over) << game->name;
    }
    EXPECT_GT(tick(), taken_at + 20);
  }
}

TEST_F(Studying, TheBoardIsAtLeastNineTenthsOfItsSizeInPlay) {
  const std::vector<wakka::Setup> setups{{.game = "arcade"},
                                         {.game = "trail"},
                                         {.game = "pocket"},
                                         {.game = "chomper"},
                                         {.game = "chomper", .options = {{"faithful", "true"}}},
                                         {.game = "pocket", .options = {{"screen", "128x128"}}}};
  for (const int scaling : {0, 1}) {
    shell().change_settings([&](Settings& settings) { settings[Setting::scaling] = scaling; });
    for (const Size window : {Size{1200, 972}, {1920, 1080}, {1366, 768}}) {
      display().resize(window, 1);
      for (const wakka::Setup& setup : setups) {
        start_game(shell(), {setup});
        const Rect in_play = layout().board;
        EXPECT_GT(std::max(1.0 * in_play.width / window.width, 1.0 * in_play.height / window.height), 0.7)
            << setup.game;
        start_game(shell(), {.setup = setup, .practice = true});
        EXPECT_GE(layout().board.height, 0.9 * in_play.height) << setup.game << window.width;
        app().open("a.wakka", encode_replay(setup, {}));
        EXPECT_GE(layout().board.height, 0.9 * in_play.height) << setup.game << window.width;
      }
    }
  }
}

}  // namespace wakka
