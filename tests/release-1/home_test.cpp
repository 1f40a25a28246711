// A player's folders as release 1 left them.

#include "maze/files/reading.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/link.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Release1Home : public AppDriver {
 protected:
  void SetUp() override {
    std::filesystem::copy(source_path("tests/release-1/home"), folders().config.parent_path(),
                          std::filesystem::copy_options::recursive);
    restart();
  }
  void TearDown() override { EXPECT_THAT(context().warnings(), IsEmpty()); }

  /// The only score of a set-up's top ten, and the points in its replay.
  std::string score_for(const wakka::Setup& setup) {
    const std::vector<Score> scores = store().scores.top(score_table_for(Game(setup).setup()));
    if (scores.size() != 1) return "not one score";
    const Score& score = scores[0];
    return concat(score.date(), '|', score.maze, '|', score.initials, '|', score.level, '|', score.points, '|',
                  score.conditions, '|', verify(store().scores.replay_of(score), "").status.score);
  }
};

TEST_F(Release1Home, HasItsSettings) {
  EXPECT_EQ(context().settings()[Setting::speed], 80);
  EXPECT_TRUE(context().settings().on(Setting::colour_blind));
  EXPECT_EQ(context().settings().games.at("chomper").at("skill"), "5");
}

TEST_F(Release1Home, HasEachScoreInItsTableWithItsReplay) {
  const MazePtr imported = playable(load_maze(source_path("tests/release-1/mazes/imported.lay")), "");
  EXPECT_EQ(score_for({}), "2026-12-25||ADA|1|70|lives 1, speed 80%|70");
  EXPECT_EQ(score_for({.game = "chomper", .options = {{"skill", "5"}}}), "2026-12-25||---|1|2|speed 80%, skill 5|2");
  EXPECT_EQ(score_for({.game = "pocket", .mazes = {imported}}),
            "2026-12-25|imported|---|4|120|from level 4, speed 80%|120");
  EXPECT_EQ(score_for({.game = "trail", .random_mazes = true}), "2026-12-25|Random mazes|---|1|40|speed 80%|40");
}

TEST_F(Release1Home, HasItsRecentGamesMazesAndPatterns) {
  std::vector<std::int64_t> ticks;
  for (const Path& file : files_in(folders().finished_games()))
    ticks.push_back(verify(read_replay(file), "").counters.ticks);
  EXPECT_THAT(ticks, ElementsAre(365, 6, 934, 101, 305));
  const MazePlan maze = load_maze(files_in(folders().mazes()).at(0)).plan;
  EXPECT_EQ(concat(maze.name, ' ', maze.width(), ' ', maze.count(Food::dot)), "My maze 21 360");
  EXPECT_EQ(read_pattern(files_in(folders().patterns()).at(0)).size(), 278U);
}

TEST(Release1Links, OpenTheSameSetUp) {
  const wakka::Setup setup =
      read_link("game=chomper&level=3&lives=5&seed=7&set=skill%3d2&set=faithful=true&maze=classic").setup;
  EXPECT_EQ(concat(setup.game, ' ', setup.level, ' ', setup.lives, ' ', setup.seed, ' ', setup.options.at("skill"), ' ',
                   setup.options.at("faithful"), ' ', setup.mazes.at(0)->plan().name),
            "chomper 3 5 7 2 true Classic");
  EXPECT_TRUE(read_link("maze=random").setup.random_mazes);
  const Link own = read_link(
      "game=pocket&seed=5&maze=format%3a%201%5cnname%3a%20Ch%c3%a2teau%5cn%5cn%23%23%23%23%23%5cn%23..P%23%5cn%23%23%"
      "23%23%23%5cn");
  EXPECT_EQ(own.setup.mazes.at(0)->plan().name, "Château");
  EXPECT_EQ(own.setup.mazes.at(0)->food_count(), 2);
  EXPECT_TRUE(own.names_a_seed);
}

}  // namespace wakka
