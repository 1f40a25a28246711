// What a newcomer meets: the first screen, a title, the thumb pad, and the end of a game.
#include "play/lesson/suggestion.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class FirstMinute : public AppDriver {
 protected:
  using enum PointerEvent::Kind;

  void SetUp() override {
    host.today = [this] { return today; };
    host.vibrate = [this](Device /*device*/, int milliseconds) { vibrations.push_back(milliseconds); };
    restart();
    screens().open(route::Home{});
  }

  std::vector<std::string> primary_rows() const {
    std::vector<std::string> labels;
    for (const Row& row : page().rows) {
      if (row.is_primary) labels.push_back(row.label);
    }
    return labels;
  }

  /// Ends on the summary of a game that a bot has played in the player's place.
  void finish(const Plan& plan, std::string_view bot) {
    Game game(plan.setup);
    const auto player = make_bot(game, {std::string(bot)});
    std::vector<Input> inputs;
    while (!(plan.daily() ? daily_is_over(game) : game.status().over))
      game.step(inputs.emplace_back(player->choose(game)));
    Timeline timeline(Game(plan.setup), inputs);
    timeline.seek(timeline.length());
    screens().open(route::Board{plan, timeline});
    for (int time = 0; time < 9000 && !page().has_menu(); time += 50) wait_ms(50, 20);
  }

  Pixel arrow(Direction way) { return layout().hotspots.pad[index_of(way)].middle(); }
  std::optional<Direction> lit_arrow() const { return page().get(block::pad).lit; }

  Date today = parse_date("2028-02-28");
  std::vector<int> vibrations;
};

TEST_F(FirstMinute, OnePressPlaysAndAfterLeavingOnePressContinues) {
  EXPECT_THAT(rows(), testing::ElementsAre("Play|Arcade", "Daily game|new today", "Arcade|No score yet",
                                           "Trail|No score yet", "Pocket|No score yet", "Chomper|No score yet",
                                           "Learn|", "Your record|", "Multiplayer|", "More|"));
  EXPECT_THAT(primary_rows(), testing::ElementsAre("Play"));
  type("enter enter left");
  wait_ms(2000);
  type("escape");
  choose("Leave this game");
  EXPECT_EQ(rows().at(0), "Continue|70 points");
  type("enter");
  EXPECT_EQ(scene().board.score, 70);
}

TEST_F(FirstMinute, PlayOffersTheGameThatWasPlayedLastAndTheDailyGameItsStreak) {
  finish({{.game = "trail", .lives = 1}, true}, "greedy");
  for (const char* date : {"2028-02-24", "2028-02-26", "2028-02-27"}) store().progress.add_daily(date, 10, 0, "");
  type("escape");
  EXPECT_EQ(rows().at(0), "Play|Trail");
  EXPECT_EQ(rows().at(1), "Daily game|2 days in a row");
}

TEST_F(FirstMinute, ATitleAndASummaryEachHaveOneObviousChoiceAndTheSeedIsBehindIt) {
  open_game(context(), {.setup = {.seed = 1234567890}, .seed_given = true});
  EXPECT_THAT(rows(), testing::ElementsAre("Play|", "Ghosts|Usual", "How to play|", "More|"));
  EXPECT_THAT(primary_rows(), testing::ElementsAre("Play"));
  EXPECT_THAT(describe(page()), testing::Not(HasSubstr("1234567890")));
  finish({{.seed = 1234567890}, true}, "idle");
  EXPECT_EQ(rows().size(), 3U);
  EXPECT_THAT(primary_rows(), testing::ElementsAre("Play again"));
  EXPECT_THAT(describe(page()), testing::Not(HasSubstr("1234567890")));
  choose("More");
  EXPECT_EQ(fact("Seed"), "1234567890");
}

TEST_F(FirstMinute, OnlyTheFirstGameOverSuggestsALessonAndItIsAboutTheGhostThatCaughtYou) {
  finish({{.lives = 1}, true}, "idle");
  EXPECT_EQ(rows().at(1), "Lesson: Inky|");
  choose("Lesson");
  EXPECT_EQ(page().title, "INKY");
  finish({{.lives = 1}, true}, "idle");
  EXPECT_EQ(rows().at(1), "Ask the coach|");
}

TEST(LessonThatWouldHaveHelped, IsOfTheSameGameForEveryDeathAndEachThatSaysSoHelpsWithSome) {
  std::set<const Lesson*> suggested;
  for (const GameInfo* info : all_games()) {
    for (std::uint64_t seed = 0; seed < (info->ticks_per_cell == 1 ? 300U : 60U); ++seed) {
      Game game({.game = std::string(info->name), .level = 1 + static_cast<int>(seed % 6), .lives = 1, .seed = seed});
      if (seed == 0 && info->name == "arcade") game = Game(GhostTeam("pinky").in(game.setup()));
      const wakka::Setup setup = game.setup();
      const std::vector<Input> inputs = play_with(game, seed % 2 == 0 ? "random" : "greedy", 5000);
      const Lesson* lesson = lesson_that_would_have_helped(setup, as_inputs(inputs));
      ASSERT_EQ(lesson != nullptr, game.status().over || game.counters().deaths > 0) << info->name << seed;
      EXPECT_TRUE(lesson == nullptr || lesson->setup.game == info->name);
      suggested.insert(lesson);
    }
  }
  for (const Lesson& lesson : all_lessons())
    EXPECT_EQ(suggested.contains(&lesson), !lesson.helps.empty()) << lesson.name;
}

TEST_F(FirstMinute, ANewBestIsCelebratedAndNeverStandsUnderYouLose) {
  const wakka::Setup setup{.lives = 1, .seed = 1};
  finish({setup, true}, "idle");
  EXPECT_FALSE(page().has(block::award)) << "any first score would be a best";
  Game rival(setup);
  const Plan race = race_plan({setup, as_inputs(play_with(rival, "search", 15'000))});
  finish(race, "greedy");
  ASSERT_LT(store().scores.best("arcade").points, rival.status().score);
  EXPECT_EQ(page().title, "WELL PLAYED");
  EXPECT_EQ(page().get(block::award).words, "A new best!");
  EXPECT_TRUE(page().confetti);
  wait_ms(3100);
  EXPECT_FALSE(page().confetti);
  finish(race, "idle");
  EXPECT_EQ(page().title, "YOU LOSE");
  EXPECT_FALSE(page().has(block::award) || page().confetti);
}

TEST_F(FirstMinute, AMedalIsCelebratedOnceAndWithoutConfettiWhereMotionIsReduced) {
  context().prefers_calm = true;
  finish(daily_plan(today), "greedy");
  EXPECT_THAT(page().get(block::award).words, HasSubstr("medal!"));
  EXPECT_FALSE(page().confetti);
  finish(daily_plan(today), "greedy");
  EXPECT_FALSE(page().has(block::award));
}

TEST_F(FirstMinute, ADeathVibratesUnlessItIsWatchedOrMotionIsReduced) {
  const auto die = [this](const Plan& plan) {
    start(plan);
    type("enter left");
    wait_ms(20'000, 20);
  };
  die({{.lives = 1}, true});
  EXPECT_EQ(vibrations.size(), 1U);
  choose("Watch the replay");
  wait_ms(20'000, 20);
  context().prefers_calm = true;
  die({{.lives = 1}, true});
  EXPECT_EQ(vibrations.size(), 1U);
}

TEST_F(FirstMinute, TheThumbPadFillsWhatATallPhoneHasSpareAndNeverShrinksTheMaze) {
  start({});
  use_a_phone();
  EXPECT_EQ(layout().board.width, 390);
  EXPECT_GE(layout().pad.y, layout().board.bottom());
  for (const Rect area : layout().hotspots.pad) EXPECT_GE(std::min(area.width, area.height), 44);
  for (const Size size : {Size{390, 600}, {720, 390}}) {
    use_a_phone(size);
    EXPECT_EQ(layout().pad.height, 0);
  }
  use_a_phone();
  type("left");
  EXPECT_EQ(layout().pad.height, 0);
}

TEST_F(FirstMinute, TheThumbPadTakesTapsSlidesAndSwipesAndShowsWhatIsRemembered) {
  start({});
  type("enter");
  use_a_phone();
  tap(arrow(Direction::down));
  wait_ms(100);
  EXPECT_EQ(lit_arrow(), Direction::down);
  EXPECT_TRUE(page().get(block::pad).is_remembered);
  wait_ms(1500);
  EXPECT_EQ(scene().cast.player().heading, Direction::down);
  EXPECT_FALSE(page().get(block::pad).is_remembered);

  touch(down, arrow(Direction::left));
  wait_ms(60);
  EXPECT_EQ(lit_arrow(), Direction::left);
  touch(move, arrow(Direction::left) + Pixel{40, -10});
  EXPECT_EQ(lit_arrow(), Direction::left) << "on its way to another arrow it is no swipe";
  touch(move, arrow(Direction::up));
  touch(up, arrow(Direction::up));
  EXPECT_EQ(lit_arrow(), Direction::up);

  for (const int hesitation_ms : {20, 200}) {
    tap(arrow(Direction::up));
    touch(down, arrow(Direction::right));
    wait_ms(hesitation_ms);
    EXPECT_EQ(lit_arrow(), hesitation_ms == 20 ? Direction::up : Direction::right);
    touch(move, arrow(Direction::right) + Pixel{0, 40});
    touch(up, arrow(Direction::right) + Pixel{0, 40});
    EXPECT_EQ(lit_arrow(), Direction::down);
  }
  touch(down, arrow(Direction::right));
  wait_ms(200);
  touch(move, arrow(Direction::right) - Pixel{0, 40});
  wait_ms(150);
  EXPECT_EQ(lit_arrow(), Direction::up) << "the finger need not lift";
}

TEST_F(FirstMinute, NoLessonsWordsContradictItsPanel) {
  const auto at_a_note = [](std::string_view name, std::size_t number) {
    const Exercise exercise = lesson_named(name).prepare();
    Timeline timeline(exercise.first, exercise.demonstration);
    timeline.seek(exercise.notes.at(number).tick);
    Scene scene;
    timeline.game().present(scene);
    timeline.game().study(scene, exercise.layers);
    return std::pair(exercise.notes[number].words, scene.readouts);
  };
  const auto [about_fleeing, choices] = at_a_note("bonus-dot", 1);
  EXPECT_THAT(about_fleeing, HasSubstr("none follows your scent"));
  for (const Readout& ghost : choices) EXPECT_NE(ghost.value, "scent") << ghost.label;
  const auto [about_the_cherry, counters] = at_a_note("cherry", 0);
  EXPECT_THAT(about_the_cherry, HasSubstr(std::ranges::find(counters, "Target score", &Readout::label)->value));
}

}  // namespace wakka
