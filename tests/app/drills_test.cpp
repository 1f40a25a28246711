#include "play/stats/drills.hpp"

#include "play/lesson/mistakes.hpp"
#include "support/with_past_games.hpp"

namespace wakka {

class Training : public WithPastGames {
 protected:
  void open_it() {
    screens().open(route::Train{});
    wait_ms(300);
  }
  std::vector<Drill> due() {
    past_games();
    return schedule_drills(context().past_games, store().training, today).due;
  }
  void miss(BookTurn turn) { store().training.add({TrainingEvent::Kind::miss, today, turn.name()}); }

  /// With the drill on the board. Its demonstration is the pattern itself.
  void follow_the_pattern(BookTurn turn) {
    const Exercise exercise = turn_exercise(turn);
    std::vector<Input> inputs(exercise.demonstration.begin() + exercise.start, exercise.demonstration.end());
    if (inputs.front() == Input::none) inputs.front() = push(exercise.way.step_from(0));
    press_for_each_tick(inputs);
    wait_ms(200);
  }
  void do_nothing() {
    type(name_of(opposite(scene().cast.player().heading)));
    wait_ms(15'000, 20);
  }
};

TEST_F(Training, ARoundHasFiveOfTheLatestDeathsAndTheMostMissedTurns) {
  open_it();
  EXPECT_THAT(page().notes.at(0), HasSubstr("Nothing to train yet"));
  screens().close();
  keep_a_game({.game = "pocket"}, "random");
  keep_a_game({.game = "trail"}, "random");
  const std::array turns{missable_turn(20), missable_turn(90)};
  for (const BookTurn turn : {turns[0], turns[1], turns[1]}) miss(turn);
  open_it();
  std::vector<std::string> titles;
  for (const Fact& drill : page().facts) titles.push_back(drill.label);
  const auto a_death = HasSubstr(": Trail, level 1");
  EXPECT_THAT(titles, testing::ElementsAre(a_death, concat("2. Level 1, turn ", turns[1].number()), a_death,
                                           concat("4. Level 1, turn ", turns[0].number()), a_death));
  choose("Start");
  EXPECT_THAT(page().speech, HasSubstr("your last chance is just ahead"));
  type("n");
  EXPECT_THAT(page().speech, HasSubstr("Follow the pattern"));
  EXPECT_EQ(due().size(), 8U) << "one that is passed over is not graded";
  type("n n n n");
  EXPECT_EQ(page().headline, "0 of 5");
  EXPECT_EQ(page().facts.back().value, "skipped");
}

TEST_F(Training, FailedOnesTakeTurnsAndLeaveRoomForNewMistakes) {
  std::vector<std::string> names;
  for (std::size_t place = 20; names.size() < 7; place = missable_turn(place).place + 1) {
    miss(missable_turn(place));
    names.push_back(missable_turn(place).name());
  }
  for (const std::size_t failed : {0U, 1U, 2U, 3U, 4U, 0U})
    store().training.add({TrainingEvent::Kind::fail, today, names[failed]});
  std::vector<std::string> order;
  for (const Drill& drill : due()) order.push_back(drill.subject);
  EXPECT_THAT(order, testing::ElementsAre(names[1], names[2], names[3], names[5], names[6], names[4], names[0]));
}

TEST_F(Training, AskingForTheWayOutAfterACatchBeginsATryWithItDrawn) {
  keep_a_game({.lives = 1}, "idle");
  open_it();
  choose("Start");
  const std::size_t marks = scene().marks.size();
  type(name_of(scene().cast.player().heading));
  wait_ms(15'000, 20);
  ASSERT_EQ(page().caption, "Caught again");
  type("o");
  EXPECT_THAT(page().caption, HasSubstr("to start"));
  EXPECT_GT(scene().marks.size(), marks);
}

TEST_F(Training, OneThatIsFailedComesBackAtOnceAndOneThatIsPassedLaterUntilItIsLearnt) {
  const BookTurn turn = missable_turn(40);
  miss(turn);
  open_it();
  choose("Start");
  do_nothing();
  type("r");
  follow_the_pattern(turn);
  EXPECT_THAT(page().speech, HasSubstr("In time!"));
  type("space");
  EXPECT_EQ(page().facts.at(0).value, "failed") << "only the first try counts";
  choose("Another round");
  for (const auto& [verdict, days] :
       {std::pair{"passed: back in 1 day", 1}, {"passed: back in 3 days", 3}, {"learnt!", 99}}) {
    wait_ms(300);
    choose("Start");
    follow_the_pattern(turn);
    type("space");
    EXPECT_EQ(page().facts.at(0).value, verdict);
    today += std::chrono::days(days - 1);
    EXPECT_EQ(due().size(), 0U);
    today += std::chrono::days(1);
    SetUp();
    open_it();
  }
  EXPECT_EQ(due().size(), 0U);
  EXPECT_THAT(page().notes, testing::Contains("Learnt so far: 1."));
  miss(turn);
  EXPECT_EQ(due().size(), 1U) << "it was not learnt after all";
}

TEST_F(Training, AFailedDeathComesFirstEvenFromAnOldGameAndOneWithHelpIsNotPassed) {
  keep_a_game({.lives = 1}, "idle");
  const Drill first = due().at(0);
  const Way way = first.prepare()->way;
  open_it();
  choose("Start");
  type("o");
  for (std::size_t place = 0, frames = 0; frames < 2000 && page().caption != "Safe"; ++frames) {
    place = way.place_of(scene().cast.player().tile, place).value_or(place);
    app().press({.name = std::string(name_of(way.step_from(std::min(place, way.cells.size() - 2)))), .latches = true});
    wait_ms(10);
  }
  EXPECT_EQ(page().speech, "You got away!");
  type("space");
  EXPECT_EQ(page().headline, "0 of 1");
  for (std::uint64_t seed = 0; seed < 12; ++seed) keep_a_game({.game = "trail", .lives = 1, .seed = seed}, "random");
  EXPECT_EQ(due().size(), 11U);
  EXPECT_EQ(due().at(0).subject, first.subject);
}

TEST(TurnDrills, ArePassedByThePatternItselfAtEveryTurnButNotAlwaysByLateTurns) {
  int too_late = 0;
  for (const int level : {1, 21}) {
    const PatternPath& path = book_path(level);
    for (std::size_t place = 0; place < path.visits().size(); ++place) {
      if (!path.turn_at(path.visits()[place])) continue;
      const Exercise exercise = turn_exercise({level, place});
      Timeline timeline(exercise.first, exercise.demonstration);
      timeline.seek(exercise.start);
      const auto ending_with = [&](int ticks_late) {
        PatternPlayer player = std::ranges::find(path.visits(), exercise.start, &PatternPath::Visit::tick)->player;
        player.set_lateness([ticks_late](std::size_t /*move*/) { return ticks_late; });
        Game game = timeline.game();
        Attempt attempt(exercise, game);
        while (!attempt.has_ended()) attempt.observe(game, game.step(player.choose(game)));
        return attempt.ending();
      };
      EXPECT_EQ(ending_with(0), Attempt::Ending::finished) << level << ' ' << place;
      too_late += ending_with(4) == Attempt::Ending::too_late ? 1 : 0;
    }
  }
  EXPECT_GT(too_late, 0);
}

}  // namespace wakka
