// Slips of the finger, and words that must be true.

#include "core/message.hpp"
#include "maze/files/built_in.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Slipping : public AppDriver {
 protected:
  void SetUp() override {
    host.today = [this] { return today; };
    host.share_link = [this](const std::string& fragment, const std::string& /*words*/) { link = fragment; };
    restart();
    use_a_phone();
    screens().open(route::Home{});
  }

  void tap_twice(std::string_view name) {
    const Pixel place = area_of(name).middle();
    tap(place);
    wait_ms(150);
    tap(place + Pixel{3, 2});
  }
  void swipe_up() {
    touch(PointerEvent::Kind::down, {200, 400});
    touch(PointerEvent::Kind::move, {200, 340});
    touch(PointerEvent::Kind::up, {200, 340});
  }

  Date today = parse_date("2028-02-28");
  std::string link;
};

TEST_F(Slipping, TapsMeantForTheGameNeverReachItsSummary) {
  for (const int gap_ms : {150, 350, 600}) {
    start({{.lives = 1}, true});
    for (int time = 0; time < 60'000 && !page().has_menu(); time += 50) wait_ms(50, 20);
    const Pixel again = area_of("Play again").middle();
    screens().close();
    start({{.lives = 1}, true});
    int taps_on_the_summary = 0;
    for (int taps = 0; taps < 1000 && taps_on_the_summary < 5; ++taps) {
      tap(again);
      wait_ms(gap_ms, 20);
      taps_on_the_summary = has_row("Play again") ? taps_on_the_summary + 1 : 0;
    }
    ASSERT_EQ(taps_on_the_summary, 5) << gap_ms;
    wait_ms(1000);
    tap(again);
    EXPECT_EQ(scene().banner, Banner::ready);
    screens().close();
  }
}

TEST_F(Slipping, TheSecondOfADoubleTapDoesNotLandOnWhatTheFirstBroughtUp) {
  play();
  tap("pause");
  wait_ms(500);
  tap_twice("Leave this game");
  EXPECT_EQ(page().title, "ARCADE");

  open_lesson(all_lessons().data());
  choose("Watch");
  for (int frame = 0; frame < 2000 && page().hints.front().label != "your try"; ++frame) {
    if (page().hints.front().label == "go on") app().send({Command::confirm});
    wait_ms(100, 20);
  }
  tap_twice("your try");
  EXPECT_THAT(page().status, testing::EndsWith("your try"));
}

TEST_F(Slipping, ButQuickTapsOnOneButtonAllCount) {
  screens().open(route::Settings{});
  tap_twice("Volume down");
  EXPECT_EQ(context().settings()[Setting::volume], 50);
  screens().open(route::Keys{});
  tap_twice("Back");
  EXPECT_EQ(page().kind, PageKind::home);
}

TEST_F(Slipping, ATapSkipsReadyAndOneBesideACorridorWalksThere) {
  start({});
  const Hotspots spots = layout().hotspots;
  const Rect cell = spots.camera.rect_of({6, 10});
  const auto beside = [&](int x, int by) {
    return Pixel{static_cast<int>(spots.left + x * spots.scale) + by,
                 static_cast<int>(spots.top + cell.middle().y * spots.scale)};
  };
  for (const Pixel place : {beside(cell.x, -7), beside(cell.right(), 7)}) {
    ASSERT_NE(spots.at(place).tile, Tile(6, 10));
    tap(place);
    wait_ms(50);
    EXPECT_EQ(scene().banner, Banner::none);
    EXPECT_EQ(scene().goal, Tile(6, 10));
  }
}

TEST_F(Slipping, InPracticeASwipeStartsAgainAfterARewindOrARestart) {
  start({.mode = mode::Practice{}});
  wait_ms(6000, 20);
  for (const bool restarts : {false, true}) {
    tap(restarts ? "menu" : "rewind");
    if (restarts) tap("Restart");
    const std::string stopped = page().status;
    wait_ms(500);
    EXPECT_EQ(page().status, stopped);
    swipe_up();
    wait_ms(500);
    EXPECT_NE(page().status, stopped);
    EXPECT_THAT(page().status, HasSubstr("x1"));
  }
}

TEST_F(Slipping, AChangeOfLevelKeepsTheSpeedAndTheOverlays) {
  start({.mode = mode::Practice{}});
  type("- 1 3 ]");
  EXPECT_EQ(scene().board.level, 2);
  EXPECT_THAT(page().status, HasSubstr("75%"));
  EXPECT_FALSE(page().tools.at(0).on);
  EXPECT_TRUE(page().tools.at(2).on);
}

TEST_F(Slipping, BackPausesAGameAndThenLeadsOutOfEveryScreen) {
  play();
  wait_ms(500);
  app().go_back();
  EXPECT_EQ(page().title, "PAUSED");
  app().go_back();
  EXPECT_EQ(rows().at(0), "Continue|30 points");
  screens().open(route::Editor{});
  for (const char* title : {"THIS MAZE", "ARCADE", ""}) {
    app().go_back();
    EXPECT_EQ(page().title, title);
  }
}

TEST_F(Slipping, AChallengeFromPracticeSaysThatItSendsLess) {
  Game game({.lives = 1, .endless_lives = true});
  std::vector<Input> inputs = play_with(game, "idle", 1500);
  std::ranges::copy(play_with(game, "greedy", 2500), std::back_inserter(inputs));
  app().open("a.wakka", encode_replay(game.setup(), inputs));
  type("o");
  choose("Challenge a friend");
  EXPECT_EQ(link, "");
  EXPECT_THAT(page().notes.at(0), HasSubstr("70 of your " + grouped(game.status().score)));
  choose("Send 70");
  enter("Ada");
  EXPECT_EQ(plan_for(read_link(link)).as<mode::Race>()->rival->score, 70);
}

TEST_F(Slipping, TheDailyGameKeepsItsSpeedAndMovesOnAtMidnight) {
  context().change_settings([](Settings& settings) { settings[Setting::speed] = 50; });
  choose("Daily game");
  EXPECT_THAT(page().notes.back(), HasSubstr("usual speed"));
  today += std::chrono::days(1);
  wait_ms(50);
  choose("Play");
  type("enter");
  wait_ms(3100);
  EXPECT_THAT(page().caption, testing::StartsWith("1:57 left"));
  today += std::chrono::days(1);
  for (int second = 0; second < 130 && !page().has_menu(); ++second) wait_ms(1000, 20);
  EXPECT_EQ(fact("Daily game"), "29 February 2028");
  choose("Play today's game");
  type("escape");
  EXPECT_EQ(fact("Seed"), "20280301");
}

TEST_F(Slipping, VersusOnASeriesOffersThePlacesOfTheChosenLevelsMaze) {
  wakka::Setup setup;
  setup.use({"Two", {built_in_maze("classic"), draw_maze("#######\n#P...G#\n#.###.#\n#.....#\n#######")}});
  screens().open(route::Join{{setup}});
  EXPECT_EQ(page().cards.size(), 5U);
  for (int step = 0; step < 3; ++step) tap("Bots up");
  tap("Level down");
  EXPECT_EQ(page().cards.size(), 2U);
  tap("Start");
  EXPECT_EQ(scene().standings->players.size(), 2U);
}

}  // namespace wakka
