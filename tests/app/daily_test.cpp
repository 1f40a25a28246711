#include "store/input_text.hpp"
#include "store/link.hpp"
#include "support/app_driver.hpp"

namespace wakka {
namespace {

class Daily : public AppDriver {
 protected:
  void SetUp() override {
    host.today = [this] { return today; };
    host.share_link = [this](const std::string& fragment, const std::string& /*words*/) { link = fragment; };
    restart();
    screens().open(route::Home{});
  }

  void play_to_the_end(std::string_view key = "left") {
    type("enter");
    app().press({.name = std::string(key), .latches = true});
    for (int second = 0; second < 130 && !page().has_menu(); ++second) wait_ms(1000, 20);
  }

  Date today = parse_date("2028-02-28");
  std::string link;
};

TEST(DailyGame, IsTheSameForEveryoneOnADateAndHasRisingMarks) {
  EXPECT_EQ(daily_setup(parse_date("2028-02-29")).seed, 20280229U);
  for (int day = 0; day < 10; ++day) {
    const Date date = parse_date("2027-12-27") + std::chrono::days(day);
    const DailyMarks marks(date);
    EXPECT_EQ(parse_date(date_text(date)), date);
    EXPECT_EQ(date_of_daily(Game(daily_setup(date)).setup()), date);
    EXPECT_GT(marks.points[0], 500);
    for (std::size_t medal = 0; medal < 3; ++medal) {
      EXPECT_EQ(marks.medal_for(marks.points[medal] - 1), medal);
      EXPECT_EQ(marks.medal_for(marks.points[medal]), medal + 1);
    }
  }
  for (const char* bad : {"2027-02-29", "2027-13-01", "27-12-2027", "2027-1-11", "20270101", ""})
    EXPECT_THAT(error_of([&] { parse_date(bad); }), HasSubstr("is not a date")) << bad;
}

TEST(DailyGame, EndsWithItsBoardOrAfterTwoMinutes) {
  wakka::Setup setup = daily_setup(parse_date("2026-12-28"));
  setup.lives = 99;
  for (const char* name : {"idle", "greedy"}) {
    Game game(setup);
    const auto bot = make_bot(game, {name});
    while (!daily_is_over(game)) game.step(bot->choose(game));
    EXPECT_EQ(game.tick() == 7273, name[0] == 'i');
    EXPECT_EQ(game.status().food_left == 0, name[0] == 'g');
  }
}

TEST_F(Daily, AResultGoesIntoTheCalendarAndNotIntoTheTopTen) {
  choose("Daily game");
  EXPECT_EQ(fact("Today"), "28 February 2028");
  choose("Play");
  EXPECT_THAT(page().caption, testing::StartsWith("2:00 left. Bronze at "));
  play_to_the_end();
  const std::string score = page().headline;
  EXPECT_EQ(page().title, "NO MEDAL YET");
  EXPECT_THAT(store().scores.tables(), IsEmpty());

  today += std::chrono::days(2);
  SetUp();
  choose("Daily game");
  EXPECT_EQ(fact("Your best"), "(none)");
  choose("Calendar");
  EXPECT_EQ(page().get(block::calendar).first_weekday, 2);
  type("right right");
  EXPECT_EQ(page().selected, 0) << "tomorrow cannot be chosen";
  type("left left");
  EXPECT_EQ(page().get(block::calendar).days.size(), 29U);
  EXPECT_EQ(page().get(block::calendar).days[27].points, score);
  type("enter");
  EXPECT_EQ(fact("Your best"), score + ", no medal");
}

TEST_F(Daily, AGameThatIsCutOffKeepsItsScoreAndOnlyTheBestIsKept) {
  choose("Daily game");
  choose("Play");
  type("enter left");
  wait_ms(2000);
  const std::int64_t score = scene().board.score;
  discard();
  Progress& progress = store().progress;
  EXPECT_GT(score, 0);
  progress.add_daily("2028-02-28", score - 1, 0, "worse");
  EXPECT_EQ(progress.daily_results()["2028-02-28"].points, score);
  progress.add_daily("2028-02-28", 9000, 3, "better");
  ASSERT_EQ(files_in(folders().daily_games()).size(), 1U);
  EXPECT_EQ(progress.replay_of(progress.daily_results()["2028-02-28"]), "better");
}

TEST_F(Daily, AFriendRacesALinkUnderTheSameRules) {
  choose("Daily game");
  choose("Play");
  play_to_the_end();
  const std::string score = page().headline;
  choose("Challenge a friend");
  enter("Ada");

  today += std::chrono::days(1);
  SetUp();
  app().open_link(link);
  EXPECT_EQ(page().headline, score);
  EXPECT_EQ(fact("Daily game"), "28 February 2028");
  choose("Race it");
  EXPECT_THAT(page().caption, HasSubstr("2:00 left. Level with Ada"));
  play_to_the_end();
  EXPECT_EQ(page().title, "A TIE");
}

TEST_F(Daily, ARivalKeepsInStepInEveryGame) {
  for (const GameInfo* info : all_games()) {
    const wakka::Setup setup{.game = std::string(info->name), .seed = 5};
    Game game(setup);
    const Direction way = game.maze()->exits(game.cast().player().tile).first();
    const std::vector<Input> inputs(200, push(way));
    start(race_plan({setup, as_inputs(inputs)}));
    type("enter");
    app().press({.name = std::string(name_of(way)), .latches = true});
    wait_ms(400);
    ASSERT_EQ(scene().rivals.size(), 1U) << info->name;
    EXPECT_NE(scene().rivals.at(0).spot, game.cast().player().spot) << info->name;
    EXPECT_EQ(scene().rivals.at(0).spot, scene().cast.player().spot) << info->name;
    EXPECT_THAT(page().caption, HasSubstr("Level with"));
  }
}

TEST_F(Daily, TheBestGameCanBeRacedFromItsTitle) {
  play({.lives = 1});
  wait_ms(20'000, 20);
  type("escape");
  choose("Race your best");
  type("enter right");
  wait_ms(500);
  EXPECT_LT(scene().rivals.at(0).spot.x, scene().cast.player().spot.x);
}

TEST(RaceLinks, CarryTheInputsAndNoScore) {
  for (const GameInfo* info : all_games()) {
    Game game({.game = std::string(info->name), .seed = 8});
    const std::vector<Input> inputs = play_with(game, "random", 3000);
    const Plan plan = plan_for(read_link(link_to_race({game.setup(), as_inputs(inputs)})));
    EXPECT_EQ(plan.as<mode::Race>()->rival->inputs, inputs);
    EXPECT_EQ(plan.as<mode::Race>()->rival->score, game.status().score);
  }
  EXPECT_EQ(
      plan_for(read_link(trim(read_file(source_path("tests/samples/link-v3.txt"))))).as<mode::Race>()->rival->score,
      150);
  const auto error = [](std::string_view link) { return error_of([&] { read_link(link); }); };
  EXPECT_THAT(error("v=3&play=L60&score=9999&end"), HasSubstr("'score' is not one of"));
  EXPECT_THAT(error("v=3&ticks=70&play=L60U2&end"), HasSubstr("moves are missing"));
  EXPECT_THAT(error("v=3&play=L60U2"), HasSubstr("cut short"));
  EXPECT_THAT(error("v=3&play=L60X2&end"), HasSubstr("damaged at 'X2'"));
  EXPECT_THAT(error("v=3&play=L60U18446744073709551615&end"), HasSubstr("longer than 60000 ticks"));
  EXPECT_THAT(error_of([] {
                link_to_race({{}, as_inputs(std::vector(60'001, Input::up))});
              }),
              HasSubstr("too long for a link"));
}

}  // namespace
}  // namespace wakka
