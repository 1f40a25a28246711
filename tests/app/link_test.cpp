#include "store/link.hpp"

#include "maze/files/reading.hpp"
#include "maze/generator.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"
#include "store/packing.hpp"
#include "store/range_coder.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Links : public AppDriver {
 protected:
  void SetUp() override {
    host.share_link = [this](const std::string& fragment, const std::string& /*words*/) { shared = fragment; };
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
  choose("More");
  const std::string seed = fact("Seed");
  type("escape");
  const std::string makers = played();
  EXPECT_THAT(makers, HasSubstr("seed: " + seed));

  save_skill("6");
  app().open_link(shared);
  choose("More");
  EXPECT_EQ(fact("Seed"), seed);
  type("escape");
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
  const std::string packed = link_to(read_link(sample).setup);
  for (const std::string& link : {sample, packed}) {
    EXPECT_EQ(link_to(read_link(link + ").").setup), packed);
    for (std::size_t length = 1; length < link.size(); ++length) {
      app().open_link(link.substr(0, length));
      ASSERT_THAT(page().notes, ElementsAre(HasSubstr("cut short"))) << length;
      type("enter");
    }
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
  EXPECT_LT(link.size(), 300U);
  EXPECT_EQ(read_link(link).setup.mazes.at(0)->plan(), plan);
}

/// iMessage and Signal end a link at a run of more than 301 letters and digits.
void expect_to_survive_chat(const std::string& link) {
  EXPECT_THAT(link, testing::Not(has_match_for("[^-]{290}")));
  EXPECT_THAT(link, testing::Not(has_match_for("[^-A-Za-z0-9&=%]")));
}

TEST_F(Links, ThoseOfGeneratedMazesAndRacesAreShortAndSurviveChatPrograms) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    MazePlan plan = generate_maze(seed);
    EXPECT_EQ(link_to_maze(std::make_shared<Maze>(plan)), concat("v=5&g=", seed, "-28-31&end"));
    EXPECT_EQ(read_link(concat("v=5&g=", seed, "-28-31&end")).setup.mazes.at(0)->plan(), plan);
    plan.cells[Maze(plan).food_tiles().front()].food = Food::none;
    const auto maze = std::make_shared<const Maze>(plan);
    const std::string link = link_to_maze(maze);
    EXPECT_LT(link.size(), 260U);
    expect_to_survive_chat(link);
    EXPECT_EQ(read_link(link).setup.mazes.at(0)->plan(), maze->plan());

    Game game({.game = std::string(all_games()[seed % 4]->name), .mazes = {maze}, .lives = 9, .seed = seed});
    const std::vector<Input> inputs = play_with(game, seed < 10 ? "greedy" : "random", 3600);
    const std::string race = link_to_race({game.setup(), as_inputs(inputs)});
    expect_to_survive_chat(race.substr(race.find("&m=")));
    EXPECT_EQ(read_link(race).play, inputs);
    EXPECT_EQ(setup_to_text(read_link(race).setup), setup_to_text(game.setup()));
  }
}

TEST(Packing, AnyTextAndAnyPlayComeBack) {
  Random random(5);
  for (int round = 0; round < 200; ++round) {
    std::vector<std::string> texts(static_cast<std::size_t>(random.between(1, 3)));
    for (std::string& text : texts) {
      for (int left = random.below(300); left > 0; --left)
        text += random.percent(70) ? "#.\n "[random.below(4)] : static_cast<char>(random.between(3, 255));
    }
    ASSERT_EQ(unpack_mazes(pack_mazes(texts)), texts);
    std::vector<Input> inputs;
    for (int left = random.below(40); left > 0; --left)
      inputs.insert(inputs.end(), static_cast<std::size_t>(random.between(1, 1 << random.below(11))),
                    random_sticks(random).player());
    ASSERT_EQ(unpack_play(pack_play(inputs)), inputs);
  }
}

TEST(Packing, AChangedLetterIsNoticedAndNothingSwellsPastTheLimit) {
  const std::string packed = pack_play(std::vector{Input::left, Input::up, Input::up, Input::none});
  for (std::size_t at = 0; at < packed.size(); ++at) {
    std::string changed = packed;
    changed[at] = changed[at] == 'a' ? 'b' : 'a';
    EXPECT_THAT(error_of([&] { unpack_play(changed); }), HasSubstr("missing or changed"));
  }
  EXPECT_THAT(error_of([] { unpack_play(pack_play(std::vector(60'001, Input::up))); }), HasSubstr("longer than"));
  EXPECT_THAT(error_of([] { unpack_mazes(pack_mazes({std::string(text_limit.bytes(), '#')})); }),
              HasSubstr("longer than"));
}

TEST(Packing, NothingIsReadFromBeyondTheEnd) {
  RangeCoder reader(pack_play(std::vector{Input::left}));
  const auto read_on = [&] {
    for (std::uint64_t bit = 0; bit < 100; ++bit) reader.code(false, bit);
  };
  EXPECT_THAT(error_of(read_on), HasSubstr("missing or changed"));
  EXPECT_THAT(error_of([] { unpack_mazes(checksum_of("")); }), HasSubstr("missing or changed"));
}

TEST_F(Links, OneOfVersion5HasItsMazesAndItsPlay) {
  const Link link = read_link(trim(read_file(source_path("tests/samples/link-v5.txt"))));
  EXPECT_EQ(write_series({link.setup.series, link.setup.mazes}),
            read_file(source_path("tests/samples/series-v1.series")));
  const Replay replay = read_replay(source_path("tests/samples/series-v3.wakka"));
  EXPECT_EQ(as_inputs(link.play.value_or(std::vector<Input>())), replay.inputs);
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
