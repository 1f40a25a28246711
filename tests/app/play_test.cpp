#include "core/message.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/perfect_game.hpp"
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
  open_game(context(), {});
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
  open_game(context(), {});
  wait_ms(16'000);
  EXPECT_EQ(scene().show, "");
  EXPECT_EQ(page().title, "ARCADE DEMO");
  EXPECT_EQ(page().toast, "");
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

TEST_F(Playing, TheMenuShowsEachGameAliveWithItsBestScore) {
  store().scores.save({"pocket", "2031-05-17-204512-3fa9c1", "", "AAA", 12'340});
  screens().open(route::Home{});
  wait_ms(3000);
  const Seen menu = page();
  for (std::size_t game = 0; game < all_games().size(); ++game) {
    EXPECT_EQ(menu.rows[2 + game].picture->theme, all_games()[game]->name);
    EXPECT_GT(to_millis(menu.rows[2 + game].picture->time), 0);
  }
  EXPECT_THAT(rows(), testing::IsSupersetOf({"Pocket|Best 12,340", "Trail|No score yet"}));
}

TEST_F(Playing, GameOverSumsUpAndEnterPlaysAgain) {
  // The first board of the perfect game, which takes both fruits and all sixteen ghosts, and then nothing.
  Replay perfect = decode_replay(perfect_game_replay(), "");
  perfect.setup.lives = 1;
  Timeline timeline(Game(perfect.setup), perfect.inputs);
  while (timeline.game().status().level == 1) timeline.replay();
  while (!timeline.game().status().over) timeline.play(Input::none);
  timeline.forget_future();
  screens().open(route::Home{});
  screens().open(route::Board{{perfect.setup, true}, timeline});
  wait_ms(100);
  type("enter");
  EXPECT_EQ(page().title, "GAME OVER");
  EXPECT_EQ(page().headline, grouped(timeline.game().status().score));
  EXPECT_EQ(fact("Best"), page().headline);
  EXPECT_EQ(fact("Level"), "2");
  EXPECT_EQ(fact("Fruit eaten"), "2");
  EXPECT_EQ(fact("Ghosts eaten"), "16");
  type("enter");
  EXPECT_EQ(scene().banner, Banner::ready);
  EXPECT_FALSE(page().has(block::seek_bar));
}

TEST_F(Playing, PauseRestartsAndTheOldGameKeepsItsScore) {
  play();
  wait_ms(1500);
  type("escape");
  choose("Restart");
  EXPECT_EQ(scene().banner, Banner::ready);
  EXPECT_EQ(scene().board.score, 0);
  EXPECT_EQ(scene().board.high_score, 70);
}

TEST_F(Playing, AGameThatWasLeftGoesOnWhereItWasForOneRealScore) {
  play({.lives = 1});
  wait_ms(1500);
  const Spot left_at = scene().cast.player().spot;
  type("escape");
  type("escape");
  restart();
  open_game(context(), {});
  EXPECT_EQ(rows().at(0), "Continue|70 points");
  type("enter");
  wait_ms(1000);
  EXPECT_EQ(page().prompt, "Press a direction to start");
  EXPECT_EQ(scene().cast.player().spot, left_at);
  app().press({"up"});
  wait_ms(30'000);
  ASSERT_EQ(page().title, "GAME OVER");
  const std::vector<Score> scores = store().scores.top("arcade");
  ASSERT_EQ(scores.size(), 1U);
  EXPECT_GT(scores[0].points, 70);
  EXPECT_EQ(verify(store().scores.replay_of(scores[0]), "").status.score, scores[0].points);
  EXPECT_EQ(files_in(folders().finished_games()).size(), 1U);
  type("escape");
  EXPECT_THAT(rows().at(0), testing::StartsWith("Play|"));
}

TEST_F(Playing, ADiscardedTabKeepsItsScoreAndSaysSoOnce) {
  play();
  wait_ms(1500);
  discard();
  EXPECT_EQ(store().scores.best("arcade").points, 70);
  screens().open(route::Home{});
  offer_what_was_rescued(context());
  EXPECT_EQ(describe(page()).substr(0, 39), "WELCOME BACK. Continue Arcade 70 points");
  type("escape");
  offer_what_was_rescued(context());
  EXPECT_EQ(rows().at(2), "Arcade|Best 70, paused");
}

TEST_F(Playing, ADirectionHeldWhileResumingCounts) {
  play();
  type("escape");
  app().press({"right"});
  type("enter");
  wait_ms(100);
  EXPECT_EQ(scene().cast.player().heading, Direction::right);
}

TEST_F(Playing, ChomperWaitsForTheFirstKeyOfEachLifeAndSteersByItsDigits) {
  play({.game = "chomper", .seed = 1, .options = {{"skill", "1"}}});
  const Tile start = scene().cast.player().tile;
  for (int lives = 3; lives > 1; --lives) {
    wait_ms(20'000);
    EXPECT_EQ(scene().board.lives, lives);
    EXPECT_EQ(scene().cast.player().tile, start);
    EXPECT_NE(page().prompt, "");
    type("8");
    wait_ms(20);
    EXPECT_EQ(scene().cast.player().tile, start.moved(Direction::right));
    for (int step = 0; step < 500 && !scene().interlude; ++step) wait_ms(100);
    app().press({.name = "5", .latches = true});  // Too late, and not meant for the next life.
  }
  const Bindings keys;
  std::string ways;
  for (const char* digit : {"5", "6", "7", "8"})
    ways +=
        letter_of(push(press_for({digit}, keymap_for(Keymap::Kind::play, game_named("chomper")), keys)->direction()));
  EXPECT_EQ(ways, "LDUR");
}

TEST_F(Playing, FaithfulChomperHasTheListingsScreensAndAnyKeyRestartsIt) {
  open_game(context(), {.setup = {.game = "chomper", .lives = 1, .options = {{"faithful", "true"}}}});
  const std::vector<Prop> title = Theme::of(scene()).show_of(scene())->props_at({});
  EXPECT_EQ(std::ranges::count(title, "SELECT SKILL LEVEL (1-5)", &Prop::text), 1);
  type("1 enter 8");
  for (int second = 0; second < 300 && scene().banner != Banner::game_over; ++second) wait_ms(1000);
  wait_ms(10'000);
  ASSERT_EQ(scene().banner, Banner::game_over);
  EXPECT_EQ(Theme::of(scene()).over_text, "HIT ANY KEY TO RESTART");
  EXPECT_EQ(Theme::of(scene()).labels.back().filled(scene().board), concat("LIVES=1  SCORE=", scene().board.score));
  type("x escape");
  const Game first = play_again(read_replay(files_in(folders().finished_games()).at(0)), "");
  EXPECT_EQ(fact("Seed"), concat(*first.carried_seed()));
}

TEST_F(Playing, NineLeavesPocket) {
  play({.game = "pocket"});
  wait_ms(500);
  type("9");
  EXPECT_EQ(scene().show, "title");
  type("9");
  EXPECT_FALSE(app().running());
}

TEST_F(Playing, PocketPlaysAnActWhenItsMazeIsAboutToChangeAndTheReplayDoesNotHoldIt) {
  std::string acts;
  for (int level = 1; level < 14; ++level)
    acts += game_named("pocket").intermission_after(level).empty() ? "" : concat(level, ' ');
  EXPECT_EQ(acts, "2 5 9 13 ");
  play({.game = "pocket", .mazes = {draw_maze("####\n#.P#\n####")}, .level = 2});
  wait_ms(4000);
  EXPECT_EQ(scene().show, "act-1");
  EXPECT_EQ(layout().board, (Rect{0, 0, 1200, 972}));
  tap(Pixel{600, 400});
  EXPECT_EQ(scene().show, "");
  EXPECT_EQ(scene().banner, Banner::ready);
}

TEST_F(Playing, EachGameHasAHelpPageThatSaysWhereItComesFrom) {
  for (const GameInfo* game : all_games()) {
    open_game(context(), {.setup = {.game = std::string(game->name)}});
    choose("How to play");
    EXPECT_EQ(page().rows.back().label, "Where it comes from");
    EXPECT_GT(page().rows.back().detail.size(), 60U);
  }
}

}  // namespace wakka
