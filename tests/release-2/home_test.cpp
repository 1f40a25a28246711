// A player's folders as release 2 left them.

#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Release2Home : public AppDriver {
 protected:
  void SetUp() override {
    std::filesystem::copy(source_path("tests/release-2/home"), folders().config.parent_path(),
                          std::filesystem::copy_options::recursive);
    restart();
  }
  void TearDown() override { EXPECT_THAT(context().warnings(), IsEmpty()); }

  /// The player's own, as "name|tag".
  std::vector<std::string> on(Shelf shelf) {
    std::vector<std::string> all;
    for (const Entry& entry : store().library.on(shelf)) {
      if (entry.is_stored()) all.push_back(concat(entry.name, '|', entry.tag));
    }
    return all;
  }
};

TEST_F(Release2Home, HasItsSettings) {
  const Settings& settings = context().settings();
  EXPECT_EQ(settings[Setting::volume], 60);
  EXPECT_TRUE(settings.on(Setting::colour_blind));
  EXPECT_EQ(settings.initials, "ADA");
  EXPECT_THAT(settings.keys[Action::exit], ElementsAre("f9"));
  EXPECT_EQ(settings.games.at("pocket").at("screen"), "176x220");
}

TEST_F(Release2Home, HasEachScoreInTheTableOfItsReplay) {
  std::vector<std::string> all;
  for (const std::string& table : store().scores.tables()) {
    for (const Score& score : store().scores.top(table)) {
      const Replay replay = store().scores.replay_of(score);
      EXPECT_EQ(score_table_for(replay.setup), table);
      EXPECT_EQ(verify(replay, "").status.score, score.points);
      all.push_back(concat(table, '|', score.maze, '|', score.initials, '|', score.points, '|', score.conditions));
    }
  }
  EXPECT_THAT(all, testing::UnorderedElementsAreArray(
                       {"arcade||ADA|270|lives 1", "arcade||ADA|210|", "arcade||ADA|160|",
                        "arcade+hard+fast||ADA|90|from level 5, lives 1", "arcade-7754810bc5a9|The Tour|ADA|240|",
                        "chomper||ADA|10|", "chomper||ADA|1|", "pocket||ADA|260|screen 176x220",
                        "pocket||ADA|260|screen 176x220", "pocket-fb8500e3c86a|Classic|ADA|270|lives 1, screen 176x220",
                        "trail||ADA|10|lives 1", "trail||ADA|10|", "trail-random|Random mazes|ADA|70|"}));
}

TEST_F(Release2Home, HasItsStarsAndItsDailyResult) {
  EXPECT_EQ(store().progress.stars().at("level-256"), 1);
  const DailyResult daily = store().progress.daily_results().at("2026-12-30");
  EXPECT_EQ(daily.points, 80);
  EXPECT_EQ(verify(decode_replay(store().progress.replay_of(daily), ""), "").status.score, 80);
}

TEST_F(Release2Home, HasAllThatWasInItsLibrary) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(on(Shelf::mazes), UnorderedElementsAre("My maze|unsaved", "My maze|yours", "Sample|yours"));
  EXPECT_THAT(on(Shelf::series), ElementsAre("Three Rings|yours"));
  EXPECT_THAT(on(Shelf::patterns), UnorderedElementsAre("Arcade level 21|", "pattern-v2|"));
  EXPECT_THAT(on(Shelf::replays), testing::UnorderedElementsAreArray({"Ma première partie|kept",
                                                                      "Arcade 270|",
                                                                      "Arcade 90|",
                                                                      "Pocket 270|",
                                                                      "Arcade 210|unfinished",
                                                                      "Trail 10|unfinished",
                                                                      "Pocket 260|unfinished",
                                                                      "Chomper 10|unfinished",
                                                                      "Arcade 240|unfinished",
                                                                      "Trail 70|unfinished",
                                                                      "Pocket 260-0|turns, unfinished",
                                                                      "Trail 20|ghost bot, unfinished",
                                                                      "Arcade 160|unfinished",
                                                                      "Chomper 1|unfinished",
                                                                      "Arcade 140-0-600|versus, unfinished",
                                                                      "Arcade 230|practice",
                                                                      "Chomper 27|bot",
                                                                      "Arcade 70|pattern",
                                                                      "Arcade 150|take-over",
                                                                      "Arcade 80|daily",
                                                                      "Arcade 140|trial"}));
  for (const Entry& entry : store().library.on(Shelf::replays))
    EXPECT_EQ(verify(decode_replay(entry.read(), ""), "").status.score, entry.label.points) << entry.name;
}

/// Each game alone, the Tour, endless mazes, turns, a ghost bot, a race, one that was killed, and versus.
TEST_F(Release2Home, ContinuesEachUnfinishedGameFromWhereItWasLeft) {
  int continued = 0;
  for (const Entry& entry : store().library.on(Shelf::replays)) {
    if (entry.home != Entry::Home::unfinished) continue;
    Scene left;
    play_again(read_replay(entry.file), "").present(left);
    screens().open(route::Library{Shelf::replays});
    while (page().rows[static_cast<std::size_t>(page().selected)].label != entry.name) type("down");
    type("o");
    choose("Continue");
    EXPECT_EQ(scene().board.score, left.board.score) << entry.name;
    EXPECT_TRUE(scene().food == left.food) << entry.name;
    type("left a");
    wait_ms(4000);
    EXPECT_GT(scene().time, left.time + std::chrono::milliseconds(500)) << entry.name;
    TearDown();
    restart();
    std::filesystem::remove_all(folders().data);
    std::filesystem::remove_all(folders().config);
    SetUp();
    ++continued;
  }
  EXPECT_EQ(continued, 11);
}

TEST_F(Release2Home, OffersWhatWasOpenWhenItWasKilled) {
  screens().open(route::Home{});
  offer_what_was_rescued(context());
  EXPECT_THAT(rows(), ElementsAre("Continue|1 point", "Go on editing|", "Not now|"));
  choose("Go on editing");
  EXPECT_THAT(page().status, HasSubstr("unsaved"));
  EXPECT_GT(scene().maze->food_count(), 0);
}

}  // namespace wakka
