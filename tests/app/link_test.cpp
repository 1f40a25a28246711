#include "store/link.hpp"

#include "maze/files/reading.hpp"
#include "maze/generator.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Links : public AppDriver {
 protected:
  void SetUp() override {
    host.share_link = [this](const std::string& fragment) { shared = fragment; };
    restart();
    screens().open(route::Home{});
  }

  /// Starts the game from its title, and gives its set-up as its replay has it.
  std::string played() {
    choose(rows().at(0).starts_with("Continue") ? "New game" : "Play");
    type("enter left");
    wait_ms(1500);
    screens().close();
    const Path replay = files_in(folders().unfinished_games()).at(0);
    std::string setup = setup_to_text(read_replay(replay).setup);
    remove_file(replay);
    return setup;
  }
  void save_skill(const char* skill) {
    context().change_settings([&](Settings& settings) { settings.games["chomper"]["skill"] = skill; });
  }

  std::string shared;
  std::string sample{trim(read_file(source_path("tests/samples/link-v2.txt")))};
};

TEST_F(Links, TheMakerAndAReaderWithOtherOptionsPlayTheSameGame) {
  open_game(context(), {.setup = {.game = "chomper"}});
  type("o");
  choose("Make a link");
  type("escape");
  const std::string seed = fact("Seed");
  const std::string makers = played();
  EXPECT_THAT(makers, HasSubstr("seed: " + seed));

  save_skill("6");
  app().open_link(shared);
  EXPECT_EQ(fact("Seed"), seed);
  EXPECT_THAT(page().notes, ElementsAre("Skill 4. Faithful off. Pace 150"));
  type("2 right");
  EXPECT_EQ(played(), makers);
  EXPECT_EQ(context().settings().games.at("chomper").at("skill"), "6");
}

TEST_F(Links, OneOfRelease1IsExactToo) {
  save_skill("6");
  app().open_link("game=chomper&level=1&lives=3&seed=9");
  EXPECT_THAT(played(), testing::Not(HasSubstr("skill")));
}

TEST_F(Links, ATypedSeedIsPlayedAndABadOneIsRefused) {
  open_game(context(), {.setup = {.game = "trail"}});
  type("o");
  choose("Seed");
  enter("12x");
  EXPECT_THAT(page().toast, HasSubstr("not '12x'"));
  type("backspace enter escape");
  EXPECT_THAT(played(), HasSubstr("seed: 12\n"));
}

TEST_F(Links, OneThatIsCutAnywhereSaysSo) {
  EXPECT_EQ(link_to(read_link(sample).setup), sample);
  EXPECT_EQ(link_to(read_link(sample + ").").setup), sample);
  for (std::size_t length = 1; length < sample.size(); ++length) {
    app().open_link(sample.substr(0, length));
    ASSERT_THAT(page().notes, ElementsAre(HasSubstr("cut short"))) << length;
    type("enter");
  }
  const std::string of_release_1 =
      "game=arcade&level=1&lives=3&seed=7&maze=format%3a%201%5cn%5cn%23%23%23%23%23%5cn%23..P%23%5cn%23%23%23%23%23%"
      "5cn";
  EXPECT_NO_THROW(read_link(of_release_1));
  app().open_link(of_release_1.substr(0, of_release_1.size() - 8));
  EXPECT_THAT(page().notes, ElementsAre(HasSubstr("cut short")));
}

TEST_F(Links, AUsualMazeFitsInAChatMessageWhateverItIsCalled) {
  MazePlan plan = generate_maze(1);
  plan.name = R"(XO ZQ. #1 %23 \n & 迷宫)";
  const std::string link = link_to_maze(std::make_shared<Maze>(plan));
  EXPECT_LT(link.size(), 1300U);
  EXPECT_EQ(read_link(link).setup.mazes.at(0)->plan(), plan);
}

TEST_F(Links, AMazeThatCameByOneCanBeSeenKeptEditedAndSentOn) {
  app().open_link(sample);
  EXPECT_EQ(fact("Maze"), "Château");
  EXPECT_EQ(scene().maze->food_count(), 2);
  choose("Keep or edit");
  choose("Keep this");
  EXPECT_EQ(load_maze(text_of(folders().mazes() / "château.maze")).plan.count(Food::dot), 2);
  choose("Share");
  app().open_link(shared);
  EXPECT_EQ(page().title, "Château");
  choose("Edit");
  EXPECT_THAT(page().status, HasSubstr("At 1,1. 5x3: Château"));
}

}  // namespace wakka
