#include "agents/coach/review.hpp"
#include "support/app_driver.hpp"

namespace wakka {
namespace {

class Learning : public AppDriver {
 protected:
  void try_now(std::string_view name) {
    open_lesson(&lesson_named(name));
    choose("Try it now");
  }

  void wait_until_it_stands() {
    wait_ms(20);
    for (int waited = 0; waited < 600 && page().get(block::board).moving; ++waited) wait_ms(100);
  }

  /// Holding right reaches the first flag of this lesson.
  void win_a_star() {
    try_now("level-256");
    app().press({"right"});
    wait_until_it_stands();
    app().release({"right"});
  }

  void lose_a_game(std::string_view game) {
    play({.game = std::string(game), .lives = 1, .seed = 3});
    for (int second = 0; second < 200 && page().title != "GAME OVER"; ++second) {
      app().press({.name = second % 2 == 0 ? "left" : "right", .latches = true});
      wait_ms(1000, 20);
    }
  }
};

TEST_F(Learning, ADemonstrationPausesAtEachNoteAndLeadsToTheTryButEarnsNothing) {
  screens().open(route::Home{});
  choose("Learn");
  choose("4. Pinky");
  EXPECT_THAT(page().prose.at(0), HasSubstr("four tiles ahead"));
  choose("Watch");
  for (const Note& note : lesson_named("pinky").notes) {
    wait_until_it_stands();
    wait_ms(500);
    EXPECT_EQ(page().speech, note.words);
    EXPECT_EQ(scene().marks.back().shape, Mark::Shape::ring);
    type("space");
  }
  wait_until_it_stands();
  EXPECT_THAT(page().speech, HasSubstr("three stars"));
  type("space");
  EXPECT_EQ(page().status, "Pinky: your try");
  EXPECT_THAT(store().progress.stars(), IsEmpty());
}

TEST_F(Learning, EveryLessonCanBeWonBySwipesAndLeadsToTheNext) {
  use_a_phone();
  open_lesson(all_lessons().data());
  for (const Lesson& lesson : all_lessons()) {
    ASSERT_EQ(page().title, upper_case(lesson.title));
    tap("Try it now");
    const Exercise exercise = lesson.prepare();
    Timeline demonstration(exercise.first, exercise.demonstration);
    demonstration.seek(exercise.start);
    Micros to_next_tick{};
    while (!demonstration.at_end() && !page().stars) {
      const Input input = demonstration.upcoming().player();
      if (input != Input::none) app().send({.command = command_for(direction_of(input)), .latches = true});
      for (; to_next_tick > App::longest_frame; to_next_tick -= App::longest_frame) app().advance(App::longest_frame);
      app().advance(to_next_tick);
      demonstration.replay();
      to_next_tick = demonstration.game().duration();
    }
    EXPECT_EQ(store().progress.stars()[lesson.name], 3) << lesson.name;
    tap("next");
  }
  EXPECT_EQ(fact("Stars"), "57 of 57");
}

TEST_F(Learning, ATryWaitsForTheFirstMoveAndStartsAgainAtOnce) {
  try_now("blinky");
  const Spot start = scene().cast.player().spot;
  wait_ms(3000);
  EXPECT_EQ(scene().cast.player().spot, start);
  type("up");
  wait_until_it_stands();
  EXPECT_THAT(page().speech, testing::StartsWith("Caught. "));
  EXPECT_EQ(page().stars, 0);
  type("r");
  EXPECT_EQ(scene().cast.player().spot, start);
  EXPECT_EQ(page().caption, "Press a direction to start");
}

TEST_F(Learning, StarsAreKeptAndAWorseTryTakesNoneAway) {
  win_a_star();
  EXPECT_EQ(page().stars, 1);
  store().progress.add_stars("level-256", 3);
  restart();
  win_a_star();
  type("space");
  EXPECT_EQ(page().title, "WALL NUMBERS");
  type("escape");
  EXPECT_EQ(page().rows.back().stars, 3);
  EXPECT_EQ(files_in(folders().lessons()).size(), 1U);
}

TEST_F(Learning, StarsThatCannotBeSavedAreReportedAndSavedLater) {
  save_file(folders().lessons(), "a file in the folder's place");
  win_a_star();
  EXPECT_THAT(context().warnings().at(0), HasSubstr("not saved yet"));
  remove_file(folders().lessons());
  wait_ms(3100);
  discard();
  EXPECT_EQ(store().progress.stars()["level-256"], 1);
}

TEST_F(Learning, TheSampleOfProgressOpens) {
  make_folder(folders().data);
  std::filesystem::copy(source_path("tests/samples/progress-v1"), folders().data,
                        std::filesystem::copy_options::recursive);
  EXPECT_EQ(store().progress.stars()["pinky"], 2);
  const DailyResult result = store().progress.daily_results()["2026-12-27"];
  EXPECT_EQ(result.medal, 2);
  const Plan race = race_plan(decode_replay(store().progress.replay_of(result), ""), "");
  EXPECT_EQ(race.as<mode::Race>()->rival->score, result.points);
  EXPECT_EQ(race.daily(), parse_date("2026-12-27"));
}

TEST_F(Learning, EveryLessonsWordsFitAPhoneWithoutScrolling) {
  for (const Size phone : {Size{390, 720}, {720, 390}}) {
    use_a_phone(phone);
    for (const Lesson& lesson : all_lessons()) {
      try_now(lesson.name);
      EXPECT_EQ(layout().scrolling.height, 0) << lesson.name << phone.width;
      for (const Layout::Element& element : layout().elements) {
        const auto* text = std::get_if<Layout::Text>(&element.what);
        EXPECT_FALSE(text != nullptr && text->text.ends_with("..")) << lesson.name;
      }
      screens().quit();
    }
  }
}

TEST_F(Learning, TheCoachIsOfferedAtGameOverAndDrawsTheWayOnlyOnRequest) {
  for (const GameInfo* game : all_games()) {
    SCOPED_TRACE(game->name);
    lose_a_game(game->name);
    choose("Ask the coach");
    wait_ms(1000);
    EXPECT_THAT(page().rows.at(0).detail, has_match_for(" was .*\\. Your last chance was"));
    EXPECT_NE(fact("Ghosts missed"), "(none)");
    choose("Death 1");
    wait_until_it_stands();
    EXPECT_THAT(page().speech, HasSubstr("last chance"));
    type("space");
    EXPECT_THAT(page().speech, HasSubstr("Try from here"));
    const auto is_of_the_way = [](const Mark& mark) {
      return mark.shape == Mark::Shape::line && mark.ink == Ink::good;
    };
    EXPECT_TRUE(std::ranges::none_of(scene().marks, is_of_the_way));
    EXPECT_THAT(page().hints, testing::Contains(testing::Field(&Button::label, "way out")));
    type("o");
    EXPECT_TRUE(std::ranges::any_of(scene().marks, is_of_the_way));
  }
}

TEST_F(Learning, TheCoachsOwnWayGetsAway) {
  Game game({.lives = 1});
  const std::vector<Input> inputs = play_with(game, "idle", 9999);
  Review review(Game({.lives = 1}), inputs);
  review.finish();
  const Escape escape = *review.deaths().at(0).escape;
  screens().open(route::Home{});
  app().open("a.wakka", encode_replay(game.setup(), inputs));
  type("e");
  wait_ms(500);
  type("enter");
  wait_ms(20);
  type("r left");  // He stands at a wall on his left, so that is like doing nothing.
  const auto play_a_tick = [this] { app().advance(arcade::frame_time); };
  app().advance({});
  for (int tick = 1; tick < 61; ++tick) play_a_tick();
  for (const Input input : escape.inputs) {
    app().send({.command = command_for(direction_of(input)), .latches = true});
    play_a_tick();
  }
  EXPECT_EQ(page().speech, "You got away!");
}

TEST_F(Learning, PracticeSaysWhoCaughtYouAndOffersTheCoach) {
  start({.seed_given = true, .mode = mode::Practice{}});
  type("enter");
  wait_ms(13'000, 20);
  EXPECT_THAT(page().panel.at(0).readout.label, has_match_for("y was aiming .* E asks the coach"));
  type("e");
  wait_ms(500);
  EXPECT_EQ(page().rows.size(), 1U);
}

}  // namespace
}  // namespace wakka
