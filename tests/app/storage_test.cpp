#include "platform/system.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Stored : public AppDriver {
 protected:
  ScoreBook book() { return {folders(), saves}; }
  static Score score(std::int64_t points) { return {"arcade", unique_stamp(), "", "AAA", points}; }
  std::vector<std::int64_t> points() {
    std::vector<std::int64_t> all;
    for (const Score& entry : book().top("arcade")) all.push_back(entry.points);
    return all;
  }

  std::vector<std::string> warnings;
  SaveQueue saves{[this](const Notice& notice) { warnings.push_back(notice.detail); }};
};

TEST_F(Stored, AFinishedGameAsksForInitialsAndKeepsItsScoreAndReplay) {
  play({.lives = 1});
  wait_ms(20'000);
  choose("Your initials");
  enter("qwe");
  choose("High scores");
  EXPECT_EQ(page().title, "HIGH SCORES");
  const std::vector<Score> scores = book().top("arcade");
  ASSERT_EQ(scores.size(), 1U);
  EXPECT_EQ(scores[0].initials, "QWE");
  EXPECT_EQ(verify(book().replay_of(scores[0]), "").status.score, 70);
  EXPECT_EQ(files_in(folders().finished_games()).size(), 1U);
}

TEST_F(Stored, InitialsAreRememberedForTheNextScore) {
  play({.lives = 1});
  wait_ms(20'000);
  choose("Your initials");
  enter("Zoë");
  restart();
  play({.lives = 1});
  wait_ms(20'000);
  choose("More");
  EXPECT_THAT(rows(), testing::Contains("Your initials|ZOË"));
}

TEST_F(Stored, AScoreAndASettingThatCouldNotBeSavedAreTriedAgain) {
  for (const Path& folder : {folders().data, folders().config, folders().fallback}) save_file(folder, "in the way");
  play({.lives = 1});
  context().change_settings([](Settings& settings) { settings[Setting::volume] = 5; });
  wait_ms(20'000);
  EXPECT_THAT(page().notes, testing::Contains(HasSubstr("could not be saved")));
  for (const Path& folder : {folders().data, folders().config}) remove_file(folder);
  wait_ms(3500);
  EXPECT_THAT(page().notes, ElementsAre("This game: 1 life.", "Number 1 in the top ten."));
  EXPECT_EQ(verify(book().replay_of(book().top("arcade").at(0)), "").status.score, 70);
  EXPECT_EQ(load_settings(folders().settings(), warnings)[Setting::volume], 5);
}

TEST_F(Stored, PracticeNeverPushesARealGameOut) {
  play();
  wait_ms(500);
  start({.mode = mode::Practice{}});
  for (int level = 0; level < 35; ++level) type("enter . ]");
  restart();
  EXPECT_EQ(files_in(folders().unfinished_games()).size(), 1U);
  EXPECT_EQ(files_in(folders().practice_games()).size(), 30U);
  EXPECT_EQ(files_in(folders().labels() / "practice").size(), 30U);
}

TEST_F(Stored, QuittingKeepsTheScoreButPracticeAndBotsEnterNone) {
  for (const Plan& plan : {Plan{.mode = mode::Practice{}}, Plan{.lineup = {BotOptions{"greedy"}}}, Plan{}}) {
    EXPECT_THAT(points(), IsEmpty());
    start(plan);
    wait_ms(6000);
    restart();
  }
  EXPECT_THAT(points(), ElementsAre(70));
}

TEST_F(Stored, OnlyTheTopTenStayAmongTheScoresAndEveryRealGameStays) {
  for (int each = 1; each <= 12; ++each) book().save(score(each), "replay");
  EXPECT_THAT(points(), ElementsAre(12, 11, 10, 9, 8, 7, 6, 5, 4, 3));
  EXPECT_EQ(files_in(folders().scores() / "arcade").size(), 20U);
  for (int game = 0; game < 33; ++game) {
    start({});
    type("enter");
    wait_ms(30);
    screens().close();
  }
  EXPECT_EQ(files_in(folders().unfinished_games()).size(), 33U);
}

TEST_F(Stored, EachMazeHasItsOwnTableWhateverItIsCalled) {
  const auto table = [](std::string_view drawing) { return score_table_for({.mazes = {draw_maze(drawing)}}); };
  EXPECT_EQ(table("name: A\n####\n#P.#\n####"), table("name: B\n####\n#P.#\n####"));
  EXPECT_NE(table("####\n#P.#\n####"), table("####\n#.P#\n####"));
}

TEST_F(Stored, AScoreThatItsFolderRefusesIsKeptElsewhereAndBroughtHomeLater) {
  save_file(folders().data, "a file, where the folder should be");
  book().save(score(500));
  EXPECT_THAT(warnings.back(), HasSubstr("the score is kept in"));
  EXPECT_THAT(points(), ElementsAre(500));
  remove_file(folders().data);
  restart();
  EXPECT_EQ(files_in(folders().scores() / "arcade").size(), 1U);
}

TEST_F(Stored, ADamagedScoreIsSetAsideAndANewerOneLeftAlone) {
  const Path folder = folders().scores() / "arcade";
  const std::string name = "2026-12-25-120000-00c0de.score";
  save_file(folder / name, read_file(source_path("tests/samples") / name));
  save_file(folder / "bad.score", "poi");
  save_file(folder / "new.score", "format: 2");
  EXPECT_THAT(points(), ElementsAre(12'340));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("set aside as bad.score.damaged")));
  EXPECT_TRUE(file_exists(folder / "new.score"));
}

TEST_F(Stored, HardAndFastHaveTheirOwnTopTenAndAnotherBonusLifeGetsAStar) {
  for (const char* label : {"Difficulty", "Fast", "Bonus life"}) {
    open_game(context(), {});
    type("o");
    choose(label, "right");
    choose("Start");
    wait_ms(6000);
    restart();
  }
  EXPECT_THAT(book().tables(), ElementsAre("arcade+hard", "arcade+hard+fast"));
  EXPECT_EQ(book().top("arcade+hard").at(0).conditions, "");
  const std::vector<Score> both = book().top("arcade+hard+fast");
  ASSERT_EQ(both.size(), 2U);
  EXPECT_THAT((std::array{both[0].conditions, both[1].conditions}),
              testing::UnorderedElementsAre("", "bonus life 15000"));
  EXPECT_EQ(book().replay_of(both[0]).setup.options.at("difficulty"), "hard");

  open_game(context(), {});
  type("i");
  EXPECT_EQ(page().rows.at(0).value, "Arcade (hard, fast)");
  type("left");
  EXPECT_EQ(page().rows.at(0).value, "Arcade (hard)");
}

}  // namespace wakka
