// A game that was said to be saved can always be continued.

#include "maze/files/built_in.hpp"
#include "store/backup.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class SavedGames : public AppDriver {
 protected:
  void SetUp() override {
    host.today = [] { return parse_date("2028-02-28"); };
    restart();
    screens().open(route::Home{});
  }

  void play_a_little(const Plan& plan) {
    context().seating = Seating();
    start(plan);
    type("enter");
    app().press({.name = "left", .latches = true});
    wait_ms(4000, 20);
  }
  void play_and_leave(const Plan& plan) {
    play_a_little(plan);
    type("escape");
    choose("Leave");
  }
  Path only_game() { return store().library.unfinished_files().at(0); }

  static std::vector<std::pair<std::string, Plan>> every_mode() {
    wakka::Setup tour;
    tour.use(the_tour());
    return {{"Arcade", {}},
            {"Arcade: The Tour", {tour}},
            {"Arcade: taking turns", {{.take_turns = true}}},
            {"Arcade: versus", {{.versus = Versus{.bots = 1}}}},
            {"Arcade: ghost bot", {.lineup = {.ghosts = "hunter"}}},
            {"Arcade: race", race_plan({{}, std::vector<Inputs>(900, Input::right)}, "your best")},
            {"Arcade: daily game", daily_plan(parse_date("2028-02-28"))}};
  }

  /// Another running copy, with the same home.
  static void press_in(App& other, std::string_view keys, int then_ms) {
    for (const std::string_view name : words_of(keys)) other.press({.name = std::string(name), .latches = true});
    for (int time = 0; time < then_ms; time += 50) other.advance(Micros{50'000});
  }
};

TEST_F(SavedGames, EachModeIsListedUnderItsNameAndGoesOnAsWhatItWasEvenWithoutItsLabel) {
  std::vector<std::string> names;
  for (const auto& [name, plan] : every_mode()) {
    play_and_leave(plan);
    EXPECT_THAT(page().toast, HasSubstr("is saved")) << name;
    names.insert(names.begin(), name);
  }
  SetUp();
  choose("Unfinished games");
  ASSERT_EQ(page().rows.size(), names.size());
  EXPECT_THAT(page().rows.at(0).detail, testing::EndsWith("(of 28 February 2028)"));
  EXPECT_THAT(page().rows.at(1).detail, testing::EndsWith("(against your best)"));
  const std::vector<Entry> games = store().library.unfinished_games();
  for (const bool has_labels : {true, false}) {
    if (!has_labels) std::filesystem::remove_all(folders().labels());
    for (std::size_t at = 0; at < games.size(); ++at) {
      const Plan was = every_mode()[games.size() - 1 - at].second;
      const Opening now = continue_game(store(), games[at].file);
      EXPECT_EQ(page().rows.at(at).label, names[at]);
      EXPECT_EQ(now.plan.mode.index(), was.mode.index()) << names[at];
      EXPECT_EQ(now.plan.kind(), was.kind()) << names[at];
      EXPECT_EQ(now.plan.lineup.ghosts, was.lineup.ghosts) << names[at];
      EXPECT_EQ(now.timeline.game().best_score(), games[at].label.points) << names[at];
    }
  }
}

TEST_F(SavedGames, ADailyRaceGoesOnWithItsClockAndItsRival) {
  play_and_leave(race_plan({daily_setup(host.today()), std::vector<Inputs>(900, Input::left)}));
  SetUp();
  choose("Daily game");
  choose("Continue");
  EXPECT_EQ(page().caption, "1:57 left. Level with your rival");
}

TEST_F(SavedGames, AGameWhoseLabelIsLostStillEntersOneScore) {
  play_and_leave({});
  std::filesystem::remove_all(folders().labels());
  choose("Unfinished games");
  choose("Arcade");
  type("up");
  app().press({"up"});
  wait_ms(1000);
  restart();
  EXPECT_THAT(store().scores.top("arcade"), ElementsAre(testing::Field(&Score::points, testing::Gt(70))));
}

TEST_F(SavedGames, NoNumberOfRestartsOrOfPracticeLevelsPushesOneOut) {
  play_and_leave({{.versus = Versus{.bots = 1}}});
  const Path match = only_game();
  start({});
  for (int game = 0; game < 35; ++game) {
    type("enter");
    wait_ms(50);
    type("escape");
    choose("Restart");
  }
  start({.mode = mode::Practice{}});
  for (int level = 0; level < 35; ++level) type("enter . ]");
  restart();
  EXPECT_THAT(store().library.unfinished_files(), ElementsAre(match));
  EXPECT_EQ(files_in(folders().finished_games()).size(), 35U);
}

TEST_F(SavedGames, ARestartCanBeUndone) {
  play_a_little({});
  const Scene before = scene();
  type("escape");
  choose("Restart");
  wait_ms(5000, 20);
  type("escape");
  choose("Undo the restart");
  EXPECT_EQ(scene().cast.ghosts()[0].tile, before.cast.ghosts()[0].tile);
  EXPECT_EQ(page().prompt, "Press a direction to start");
  EXPECT_EQ(store().library.unfinished_games().at(0).label.points, 70);
}

TEST_F(SavedGames, OneThatWasKilledIsEndedWithItsScoreAndCanBeTakenUpAgainFromTheLibrary) {
  play_a_little({});
  kill();
  SetUp();
  choose("Unfinished games");
  choose("Arcade", "o");
  choose("End it");
  EXPECT_THAT(rows(), IsEmpty());
  EXPECT_EQ(store().scores.best("arcade").points, 70);
  screens().open(route::Library{Shelf::replays});
  choose("Arcade 70", "o");
  choose("Continue it");
  EXPECT_EQ(scene().board.score, 70);
  EXPECT_EQ(store().library.unfinished_files().size(), 1U);
}

TEST_F(SavedGames, OneThatWasKilledAsItEndedGoesOnToItsSummaryAndHasOneScore) {
  play_a_little({{.lives = 1}});
  wait_ms(30'000, 20);
  move_with_label(folders(), files_in(folders().finished_games()).at(0), folders().unfinished_games());
  kill();
  SetUp();
  choose("Unfinished games");
  choose("Arcade");
  wait_ms(2000, 20);
  EXPECT_EQ(page().title, "GAME OVER");
  EXPECT_EQ(store().scores.top("arcade").size(), 1U);
  EXPECT_THAT(store().library.unfinished_files(), IsEmpty());
}

TEST_F(SavedGames, AKillLosesNoDailyResult) {
  play_a_little(daily_plan(host.today()));
  const std::int64_t score = scene().board.score;
  kill();
  EXPECT_GT(score, 0);
  EXPECT_EQ(store().progress.daily_results()["2028-02-28"].points, score);
}

TEST_F(SavedGames, TheCopyThatOpenedAGameLastOwnsItAndTheOtherSaysSo) {
  for (const bool is_paused : {true, false}) {
    play_a_little({{.lives = 1}});
    if (is_paused) type("escape");
    App other(host);
    other.navigator().open(route::Home{});
    other.navigator().open(route::Continue{only_game()});
    press_in(other, "up", 30'000);
    ASSERT_EQ(other.page()[block::title].text, "GAME OVER");
    wait_ms(1100);
    EXPECT_EQ(page().title, "OPEN ELSEWHERE");
    type("enter");
    EXPECT_EQ(page().kind, PageKind::home);
    EXPECT_THAT(store().library.unfinished_files(), IsEmpty());
    EXPECT_EQ(store().scores.top("arcade").size(), is_paused ? 1U : 2U);
  }
}

TEST_F(SavedGames, ACopyThatQuitsDoesNotWriteOverAGameThatAnotherHasTakenOn) {
  play_a_little({});
  App other(host);
  other.navigator().open(route::Continue{only_game()});
  press_in(other, "up", 1000);
  other.hide();
  const std::string further = read_file(only_game());
  restart();
  EXPECT_EQ(read_file(only_game()), further);
  EXPECT_EQ(store().scores.top("arcade").size(), 1U);
}

TEST_F(SavedGames, OneThatCouldNotBeSavedIsNotCalledSavedUntilItIs) {
  save_file(folders().unfinished_games(), "in the way");
  play_and_leave({});
  EXPECT_EQ(page().toast, "Your game could not be saved yet: its folder cannot be written to. Wakka keeps trying.");
  remove_file(folders().unfinished_games());
  wait_ms(3100);
  EXPECT_THAT(page().toast, HasSubstr("The game is saved"));
  EXPECT_EQ(verify(read_replay(only_game()), "").status.score, 70);
}

TEST_F(SavedGames, WhenRoomRunsOutABackupIsOfferedThatHasWhatCouldNotBeSaved) {
  const Path file = folders().mazes() / "a.maze";
  start({});
  store().saves.add(
      {file, "Your maze", [] { throw FileError(ENOSPC, "a.maze: No space left on device"); }, [] { return "#"; }});
  wait_ms(100);
  EXPECT_EQ(page().toast, "Your maze could not be saved yet: there is no room left. Wakka keeps trying.");
  EXPECT_FALSE(page().has_menu());
  type("escape");
  wait_ms(100);
  choose("Back up now");
  EXPECT_EQ(read_backup(read_file(files_in(folders().downloads).at(0)), "").at("mazes/a.maze"), "#");
}

TEST_F(SavedGames, AMatchOnOneDeviceWaitsUnderItsMenu) {
  play_a_little({.setup = {.versus = Versus{.bots = 1}}, .mode = mode::Contest{}});
  const Micros before = scene().time;
  type("escape");
  wait_ms(500);
  type("enter");
  EXPECT_NEAR(to_millis(scene().time - before), 0, 20);
}

TEST_F(SavedGames, TheLibraryShowsTheNewestFirstWhateverItsKindAndReadsOnlyAPage) {
  const std::string replay = encode_replay({}, std::vector<Input>(100, Input::left));
  for (int game = 0; game < 50; ++game) {
    const Path folder = std::array{folders().finished_games(), folders().practice_games(),
                                   folders().replays()}[static_cast<std::size_t>(game % 3)];
    const Path file = folder / (stamp_for(host.today() + std::chrono::minutes(game), std::chrono::hours(-game % 12)) +
                                "-arcade.wakka");
    save_file(file, replay);
    write_label(folders(), file, {.name = concat(game)});
  }
  choose("Replays");
  std::vector<int> order;
  for (int pages = 1; pages <= 3; ++pages) {
    EXPECT_LE(page().rows.size(), 23U);
    for (const Row& row : page().rows) {
      if (const auto number = parse_number(row.label)) order.push_back(*number);
    }
    type("end");
    if (pages < 3) type("enter");
  }
  EXPECT_EQ(order.size(), 50U);
  EXPECT_TRUE(std::ranges::is_sorted(order, std::greater()));
  screens().open(route::Library{Shelf::replays});
  choose("Those you kept");
  EXPECT_EQ(page().rows.size(), 17U);
  EXPECT_EQ(rows().at(15), "2|kept");
}

}  // namespace wakka
