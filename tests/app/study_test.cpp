#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"
#include "ui/cells/page_cells.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {

class Studying : public AppDriver {
 protected:
  void practise(Plan plan = {}) {
    plan.mode = mode::Practice{plan.pattern()};
    plan.seed_given = true;
    start(plan);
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
  EXPECT_EQ(readout("Scatter"), "320 frames, 5.3 s");
  EXPECT_EQ(readout("Inky"), "dots 7/30");
  EXPECT_EQ(readout("Elroy 1"), "in 217 dots");
}

TEST_F(Studying, SlotsOutlastAChangeOfLevel) {
  practise();
  wait_ms(500);
  type("space c");
  const int saved = tick();
  type("] ]");
  EXPECT_EQ(scene().board.level, 3);
  EXPECT_THAT(page().status, HasSubstr("slot 1*"));
  type("v");
  wait_ms(500);
  EXPECT_EQ(scene().board.level, 1);
  EXPECT_EQ(tick(), saved);
}

TEST_F(Studying, TargetsAndPathsStayDuringACatch) {
  practise();
  type("2");
  while (scene().cast.player().look != Look::dying) wait_ms(200);
  for (const Mark::Shape shape : {Mark::Shape::target, Mark::Shape::line}) {
    const Scene caught = scene();
    EXPECT_GT(std::ranges::count(caught.marks, shape, &Mark::shape), 0);
  }
}

TEST_F(Studying, AChosenGhostHasItsRuleInWords) {
  practise();
  wait_ms(8000);
  type("space n n");
  EXPECT_THAT(page().panel.at(0).readout.label, HasSubstr("Pinky is aiming four tiles ahead of you. In chase"));
  for (const Mark& mark : scene().marks) EXPECT_EQ(mark.ink, Ink::ghost2);
  const Tile blinky = scene().cast.ghosts()[0].tile;
  app().point(Pointing::press, {.tile = blinky});
  EXPECT_THAT(page().panel.at(0).readout.label, HasSubstr("Blinky is aiming straight at you"));
  app().point(Pointing::press, {.tile = blinky});
  EXPECT_FALSE(scene().chosen_ghost);
}

TEST_F(Studying, TheSharedCounterShowsWhileNobodyIsAtHome) {
  Game game({.endless_lives = true, .seed = 1});
  const auto bot = make_bot(game, {"greedy"});
  const arcade::State& state = game.match<ArcadeMatch>().state;
  while (game.counters().deaths == 0 || !game.status().playing) game.step(Input::none);
  while (game.tick() < 9000 && state.ghosts[arcade::clyde].is_waiting())
    game.step(state.house.global_counter < 17 ? bot->choose(game) : Input::none);
  Scene shown;
  game.describe(shown);
  game.study(shown, {1U << arcade::house_layer});
  EXPECT_EQ(shown.readouts.at(0).label, "Shared counter");
  for (const std::size_t ghost : {1U, 2U, 3U}) EXPECT_EQ(shown.readouts.at(ghost).value, "out");
}

TEST_F(Studying, NoMarkTouchesTheScores) {
  practise();
  wait_ms(3000);
  Scene plain = scene();
  plain.marks.clear();
  Image with;
  Image without;
  ScenePainter().paint(with, scene());
  ScenePainter().paint(without, plain);
  const int scores = 19 * with.width();
  EXPECT_TRUE(std::equal(with.begin(), with.begin() + scores, without.begin()));
  EXPECT_FALSE(std::ranges::equal(with, without));
}

TEST_F(Studying, TrailsNumbersDoNotOverwriteEachOtherInASmallTerminal) {
  practise({.setup = {.game = "trail"}});
  type("up");
  wait_ms(600);
  type("space 1");
  const auto digits_in = [this](Ink ink) {
    cells::CellBuffer buffer({80, 24}, {});
    cells::draw_page(buffer, page());
    return std::ranges::count_if(buffer.glyphs(), [&](const cells::Glyph& glyph) {
      return glyph.character >= '0' && glyph.character <= '9' &&
             glyph.ink == Theme::of(scene()).ink_of({Mark::Shape::number, ink}, {});
    });
  };
  type("3");
  const auto walls_alone = digits_in(Ink::plain);
  type("2");
  EXPECT_GT(walls_alone, 60);
  EXPECT_GT(digits_in(Ink::player), 0);
  EXPECT_GE(digits_in(Ink::plain), walls_alone);
  type("4");
  const std::array three{digits_in(Ink::player), digits_in(Ink::plain), digits_in(Ink::ghost1)};
  type("5");
  EXPECT_GT(digits_in(Ink::good), 20);
  EXPECT_EQ((std::array{digits_in(Ink::player), digits_in(Ink::plain), digits_in(Ink::ghost1)}), three);
}

TEST_F(Studying, TheReplayBarMarksDeathsAndLevelsAndKeysJumpBetweenThem) {
  open_game(context(), {});
  Game game({.seed = 1});
  const std::vector<Input> inputs = play_with(game, "greedy", 30'000);
  app().open("a.wakka", encode_replay(game.setup(), inputs));
  const std::vector<BarMark> marks = page().get(block::seek_bar).marks;
  ASSERT_GT(game.status().level, 1);
  EXPECT_EQ(std::ranges::count(marks, true, &BarMark::is_a_death), game.counters().deaths);
  EXPECT_EQ(std::ranges::count(marks, false, &BarMark::is_a_death), game.status().level - 1);
  type("space");
  std::vector<int> stops;
  for (const BarMark& mark : marks) {
    type("]");
    stops.push_back(tick());
    EXPECT_EQ((tick() + (mark.is_a_death ? 121 : 0)) * std::int64_t{1000} / game.tick(), mark.permille);
  }
  type("]");
  EXPECT_THAT(page().toast, HasSubstr("no later"));
  type("[");
  EXPECT_EQ(tick(), stops[stops.size() - 2]);
}

TEST_F(Studying, AGuideSaysWhereThePlayerLeftThePattern) {
  practise({.mode = mode::Practice{{parse_pattern("U@12,26 L@12,23", "p")}}});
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
  open_game(context(), {});
  app().open(source_path("tests/samples/arcade-v1.wakka"));
  type("right space");
  EXPECT_EQ(tick(), 303);
  app().point(Pointing::press, {.permille = 500});
  EXPECT_EQ(tick(), 750);
  type("t . .");
  EXPECT_THAT(page().status, HasSubstr("Tick 752, PAUSED"));
  app().send({Command::slower});
  EXPECT_THAT(page().status, HasSubstr("PAUSED 75%"));
}

TEST_F(Studying, TakingOverKeepsThePositionAndGivesEndlessLives) {
  open_game(context(), {});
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
    context().change_settings([&](Settings& settings) { settings[Setting::scaling] = scaling; });
    for (const Size window : {Size{1200, 972}, {1920, 1080}, {1366, 768}}) {
      display().resize(window, 1);
      for (const wakka::Setup& setup : setups) {
        start({setup});
        const Rect in_play = layout().board;
        EXPECT_GT(std::max(1.0 * in_play.width / window.width, 1.0 * in_play.height / window.height), 0.7)
            << setup.game;
        start({.setup = setup, .mode = mode::Practice{}});
        EXPECT_GE(layout().board.height, 0.9 * in_play.height) << setup.game << window.width;
        app().open("a.wakka", encode_replay(setup, std::vector<Input>{}));
        EXPECT_GE(layout().board.height, 0.9 * in_play.height) << setup.game << window.width;
      }
    }
  }
}

}  // namespace wakka
