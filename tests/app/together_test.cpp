#include "support/app_driver.hpp"
#include "ui/input/pad.hpp"

namespace wakka {

class Together : public AppDriver {
 protected:
  void open_versus(int target = 0, const std::string& game = "arcade") {
    open_game(context(), {.setup = {.game = game, .level = 3, .versus = Versus{.target = target}}, .seed_given = true});
  }
  void open_turns(int lives = 3) {
    open_game(context(), {.setup = {.lives = lives, .take_turns = true}, .seed_given = true});
  }

  std::vector<std::string> cards() const {
    std::vector<std::string> all;
    for (const PlayerCard& card : page().cards) all.push_back(concat(card.name, ' ', card.words));
    return all;
  }
  void pad(int number, std::string_view button) {
    for (const bool down : {true, false}) press_pad_button(app(), number, button, down);
  }
  void swipe(Pixel from, Direction way, int finger) {
    touch(PointerEvent::Kind::down, from, finger);
    touch(PointerEvent::Kind::move, from.moved(way, 60), finger);
    touch(PointerEvent::Kind::up, from.moved(way, 60), finger);
  }
  void wait_for(std::string_view words) {
    for (int tries = 0; tries < 1200 && describe(page()).find(words) == std::string::npos; ++tries) wait_ms(100, 20);
    ASSERT_THAT(describe(page()), HasSubstr(std::string(words)));
  }
  /// Just after the countdown: the way of the runner, and of the first ghost, which can go up by then.
  std::string headings() {
    wait_ms(2750);
    const Cast cast = scene().cast;
    return concat(name_of(cast.player().heading), ' ', name_of(cast.ghosts()[0].heading));
  }
};

TEST_F(Together, EachControlTakesOnePlaceUntilThereAreNone) {
  open_versus();
  EXPECT_THAT(cards(), ElementsAre("P1 join", "BOT normal", "P3 free", "P4 free", "P5 free"));
  type("j left s s i");
  pad(4, "a");
  pad(7, "up");
  pad(8, "up");
  EXPECT_THAT(cards(), ElementsAre("P1 IJKL", "P2 Arrows", "P3 WASD", "P4 Pad 1", "P5 Pad 2"));
  EXPECT_THAT(page().toast, HasSubstr("only 5 places"));
  pad(4, "x");
  type("backspace");
  app().lose_pad(7);
  EXPECT_THAT(cards(), ElementsAre("P1 IJKL", "P2 Arrows", "P3 WASD", "P4 free", "P5 free"));
}

TEST_F(Together, OnlyTheFirstPersonWorksTheMenu) {
  open_versus();
  type("left a s s");
  EXPECT_EQ(page().selected, 0);
  EXPECT_TRUE(page().cards[1].lit);
  type("down down right");
  EXPECT_THAT(cards(), ElementsAre("1UP Arrows", "2UP WASD"));
}

TEST_F(Together, TwoSetsOfKeysSteerTheRunnerAndAGhostAndThenChangeOver) {
  open_versus();
  type("left a enter right w j");
  EXPECT_EQ(headings(), "right up");
  wait_for("P2 RUNS");
  type("d up");
  EXPECT_EQ(headings(), "right up");
  EXPECT_EQ(scene().ink_of(scene().cast.player()), player_ink(1));
  EXPECT_EQ(scene().ink_of(scene().cast.ghosts()[0]), player_ink(0));
  EXPECT_EQ(scene().ink_of(scene().cast.ghosts()[1]), Ink::faint);
}

TEST_F(Together, EachHalfOfATouchScreenIsASeat) {
  use_a_phone();
  open_versus();
  tap("Right half");
  tap("Left half");
  tap("Start");
  swipe({180, 600}, Direction::right, 0);
  swipe({200, 600}, Direction::up, 1);
  EXPECT_EQ(headings(), "right up");
  EXPECT_EQ(page().halves.at(0).name, "P1");
}

TEST_F(Together, AHuntersButtonDoesNotStopTheRunner) {
  open_versus(0, "trail");
  type("left");
  for (const char* button : {"a", "start"}) pad(1, button);
  app().press({.name = "up", .latches = true});
  pad(1, "a");
  wait_ms(3000);
  EXPECT_GT(scene().board.score, 0);
}

TEST_F(Together, ALostPadPausesTheGameUntilAnotherControlTakesItsPlace) {
  open_versus();
  for (const int number : {0, 1, 1}) pad(number, "a");
  pad(0, "right");
  app().lose_pad(1);
  EXPECT_EQ(page().title, "PAUSED");
  EXPECT_THAT(page().toast, HasSubstr("Player 2's pad is gone"));
  pad(0, "a");
  wait_ms(5000);
  EXPECT_EQ(page().prompt, "P2: steer with any free control");
  pad(0, "right");
  EXPECT_EQ(page().prompt, "P2: steer with any free control");
  pad(2, "up");
  EXPECT_EQ(headings(), "right up");
}

TEST_F(Together, OnePersonHuntsABotWithAnyKeysAndARematchIsOneKey) {
  open_versus(200);
  type("enter k");
  EXPECT_THAT(describe(page()), HasSubstr("BOT RUNS"));
  EXPECT_THAT(headings(), testing::EndsWith(" up"));
  wait_for("Rematch");
  EXPECT_EQ(page().title, "BOT WINS");
  type("enter");
  EXPECT_THAT(describe(page()), HasSubstr("P1, 0. BOT runs, 0"));
  wait_for("Rematch");
  EXPECT_EQ(page().cards.at(1).small_words, "2 wins");
  EXPECT_THAT(store().scores.tables(), IsEmpty());
}

TEST_F(Together, WhoeverLostRunsFirstInTheRematchAndTheReplayCanBeWatched) {
  open_versus(50);
  type("left a enter");
  wait_for("Rematch");
  EXPECT_EQ(page().title, "P1 WINS");
  choose("Watch");
  type("end");
  EXPECT_THAT(describe(page()), HasSubstr("P1 WINS"));
  type("home t");
  EXPECT_THAT(describe(page()), HasSubstr("P1 RUNS"));
  EXPECT_THAT(page().toast, HasSubstr("needs a game of one player"));
  type("escape");
  choose("Rematch");
  EXPECT_THAT(describe(page()), HasSubstr("P2 RUNS"));
}

TEST_F(Together, AMatchThatWasCutOffGoesOnWithItsBotsAndControlsAfterACountdown) {
  open_game(context(), {.setup = {.level = 3, .versus = Versus{3}}, .lineup = {.strengths = strengths_named("easy")}});
  type("left a enter");
  wait_ms(3500);
  const std::int64_t score = scene().standings->players[0].score;
  ASSERT_GT(score, 0);
  discard();
  screens().open(route::Home{});
  offer_what_was_rescued(context());
  choose("Continue");
  wait_ms(2000);
  EXPECT_THAT(describe(page()), HasSubstr("GET READY. 1"));
  EXPECT_EQ(scene().standings->players[1].detail, "WASD");
  EXPECT_THAT(describe(page()), HasSubstr(concat("P1 runs, ", score, ". P2, 0. BOT, 0")));
  type("escape");
  choose("Leave");
  const std::vector<Path> files = files_in(folders().unfinished_games());
  ASSERT_EQ(files.size(), 1U);
  EXPECT_EQ(read_label(folders(), files.front()).strengths, "easy");
  open_versus();
  EXPECT_THAT(rows(), testing::Contains(concat("Continue|", score, "-0-0")));
}

TEST_F(Together, TwoWhoShareKeysTakeTurnsAndBothScoresEnterTheTopTenWithTheirOwnReplays) {
  open_turns(1);
  type("enter enter");
  wait_for("2UP: press a direction");
  wait_ms(5000);
  EXPECT_THAT(describe(page()), HasSubstr("1UP, 70. 2UP runs, 0"));
  for (const char* name : {"right", "up"}) {
    app().press({name});
    wait_ms(1900);
  }
  wait_for("Rematch");
  EXPECT_EQ(page().title, "2UP WINS");
  choose("2UP's initials");
  enter("bo");
  const std::vector<Score> top = store().scores.top("arcade");
  ASSERT_EQ(top.size(), 2U);
  EXPECT_EQ(top[0].initials + top[1].initials, "BO1UP");
  EXPECT_EQ(context().settings().initials, no_initials);
  for (const Score& score : top) {
    const Replay replay = store().scores.replay_of(score);
    EXPECT_TRUE(replay.setup.is_solo());
    EXPECT_EQ(verify(replay, "").status.score, score.points);
  }
  choose("Coach 1UP");
  wait_for("Death 1");
}

TEST_F(Together, WithTwoSetsOfKeysOnlyThePlayerWhoseTurnItIsSteers) {
  open_turns();
  type("left a enter enter d");
  wait_ms(100);
  EXPECT_EQ(scene().cast.player().heading, Direction::left);
  wait_for("2UP (WASD): press");
  type("right");
  wait_ms(100);
  EXPECT_THAT(page().prompt, HasSubstr("2UP"));
  app().press({"d"});
  wait_ms(1800);
  EXPECT_EQ(scene().cast.player().heading, Direction::right);
}

TEST_F(Together, AGameInTurnsIsContinuedWithoutEnteringItsScoresTwice) {
  open_turns();
  type("enter enter");
  wait_for("2UP: press a direction");
  type("left");
  wait_ms(3000);
  restart();
  open_game(context(), {});
  EXPECT_EQ(rows().at(0), "Continue|70-70");
  EXPECT_EQ(page().rows.at(0).detail, "Arcade: taking turns");
  type("enter");
  EXPECT_THAT(describe(page()), HasSubstr("1UP, 70. 2UP runs, 70"));
  type("right");
  wait_ms(500);
  restart();
  EXPECT_EQ(store().scores.top("arcade").size(), 2U);
}

TEST_F(Together, EachUnfinishedGameHasItsOwnControlsWhateverWasPlayedLast) {
  for (const char* keys : {"left a enter enter", "enter enter"}) {
    open_turns();
    type(keys);
    wait_ms(100);
    restart();
  }
  const std::vector<Entry> games = store().library.unfinished_games();
  screens().open(route::Continue{games.at(1).file});
  EXPECT_THAT(page().prompt, testing::StartsWith("1UP (Arrows): "));
  screens().open(route::Continue{games.at(0).file});
  EXPECT_THAT(page().prompt, testing::StartsWith("1UP: "));
  screens().close();
  EXPECT_THAT(page().prompt, testing::StartsWith("1UP (Arrows): "));
}

TEST_F(Together, AGameAgainstAGhostBotIsContinuedAgainstItAndEntersNoScore) {
  open_game(context(), {.setup = {.lives = 1}, .lineup = {.ghosts = "hunter"}});
  type("enter");
  wait_ms(100);
  restart();
  open_game(context(), {});
  choose("Continue");
  type("left");
  wait_for("Play again");
  EXPECT_THAT(store().scores.tables(), IsEmpty());
  const std::vector<Inputs> inputs = read_replay(files_in(folders().finished_games()).at(0)).inputs;
  EXPECT_TRUE(std::any_of(inputs.begin() + 60, inputs.end(), std::mem_fn(&Inputs::steers_a_ghost)));
}

TEST_F(Together, HowToPlayInAMatchIsAboutVersus) {
  open_versus();
  type("enter escape");
  choose("How to play");
  EXPECT_THAT(rows(), testing::Contains("As a ghost|"));
}

}  // namespace wakka
