#include "agents/bots/bot.hpp"
#include "maze/files/built_in.hpp"
#include "replay/pattern/pattern_file.hpp"
#include "replay/recording/replay_file.hpp"
#include "store/link.hpp"
#include "support/app_driver.hpp"
#include "support/mazes.hpp"

namespace wakka {
namespace {

using testing::Contains;

Path sample_series() { return source_path("tests/samples/series-v1.series"); }

wakka::Setup in_series(const Series& series, std::string_view game = "arcade") {
  wakka::Setup setup{.game = std::string(game), .endless_lives = true};
  setup.use(series);
  return setup;
}

Series three_rings() { return read_series(read_file(sample_series()), ""); }

}  // namespace

TEST(Series, PlayOneMazeALevelAndThenRoundAgainInEveryGame) {
  // Pocket repeats its own four mazes in another order.
  for (const std::size_t length : {3U, 4U}) {
    Series series = three_rings();
    series.mazes.resize(length, draw_maze("name: Last\n#####\n#P..#\n#.#.#\n#...#\n#####"));
    for (const GameInfo* info : all_games()) {
      Game game(in_series(series, info->name));
      std::vector<Input> inputs;
      for (const auto bot = make_bot(game, {"greedy"}); game.status().level < 7;) {
        ASSERT_LT(game.tick(), 50'000) << info->name;
        ASSERT_EQ(game.maze()->plan().name,
                  series.mazes[static_cast<std::size_t>(game.status().level - 1) % length]->plan().name)
            << info->name;
        game.step(inputs.emplace_back(bot->choose(game)));
        ASSERT_EQ(game.broken_invariant(), "") << info->name;
      }
      const Game again = play_again(decode_replay(encode_replay(game.setup(), inputs), ""), "");
      EXPECT_EQ(again.fingerprint(), game.fingerprint()) << info->name;
      EXPECT_EQ(again.setup().series, "Three Rings");
    }
  }
}

TEST(Series, KeepTheirSeatsThroughMazesWithFewerGhosts) {
  Series series = three_rings();
  series.mazes.insert(series.mazes.begin(),
                      draw_maze("###########\n#P.      G#\n# ####### #\n#       G #\n###########"));
  for (const GameInfo* info : all_games()) {
    Game game(with_ghosts_seated(in_series(series, info->name)));
    Random random(1);
    for (const auto bot = make_bot(game, {"greedy"}); game.status().level < 6;) {
      ASSERT_LT(game.tick(), 50'000) << info->name;
      Inputs inputs = random_sticks(random);
      inputs.set(player_seat, bot->choose(game));
      game.step(inputs);
      ASSERT_EQ(game.broken_invariant(), "") << info->name;
    }
  }
}

TEST(Series, HaveATopTenOfTheirOwnThatOutlivesTheirName) {
  Series series = three_rings();
  const std::string table = score_table_for(in_series(series));
  EXPECT_NE(table, score_table_for({.mazes = {series.mazes[0]}}));
  series.name = "Other";
  EXPECT_EQ(score_table_for(in_series(series)), table);
  std::swap(series.mazes[1], series.mazes[2]);
  EXPECT_NE(score_table_for(in_series(series)), table);

  Series pockets{"Pockets"};
  for (const std::string_view name : game_named("pocket").mazes) pockets.mazes.push_back(built_in_maze(name));
  EXPECT_NE(score_table_for(in_series(pockets, "pocket")), "pocket");
}

TEST(Series, GoWholeIntoLinksInWhichTheTourIsOneWord) {
  for (const Series& series : {three_rings(), the_tour()}) {
    const wakka::Setup read = read_link(link_to(in_series(series, "trail"))).setup;
    EXPECT_EQ(write_series({read.series, read.mazes}), write_series(series));
  }
  EXPECT_THAT(link_to(in_series(the_tour())), testing::EndsWith("&maze=tour&end"));
}

TEST(Series, AsTheyWereFirstStoredStillOpen) {
  const Game game = play_again(read_replay(source_path("tests/samples/series-v3.wakka")), "");
  EXPECT_EQ(concat(game.setup().series, ' ', game.status().level, ' ', game.status().score), "Three Rings 4 740");
  const wakka::Setup linked = read_link(trim(read_file(source_path("tests/samples/link-v4.txt")))).setup;
  EXPECT_EQ(write_series({linked.series, linked.mazes}), read_file(sample_series()));
  // Links and top tens name the tour's mazes, so they cannot change.
  EXPECT_EQ(score_table_for(in_series(the_tour())), "arcade-7754810bc5a9");
}

class WithSeries : public AppDriver {
 protected:
  void open_the_shelf() {
    restart();
    screens().open(route::Home{});
    screens().open(route::Library{Shelf::series});
  }
  std::string stored_mazes() const {
    std::vector<std::string> names;
    for (const Path& file : files_in(folders().series())) {
      for (const MazePtr& maze : read_series(read_file(file), "").mazes) names.push_back(maze->plan().name);
    }
    return join(names, ", ");
  }
};

TEST_F(WithSeries, TheTitleOffersTheTourAndEndlessMazes) {
  open_game(context(), {.setup = {.game = "pocket"}});
  choose("The Tour");
  EXPECT_EQ(fact("Series"), "The Tour");
  choose("Play");
  EXPECT_EQ(scene().maze->plan().name, "Playground");
  restart();
  open_game(context(), {.setup = {.game = "pocket"}});
  choose("Endless");
  EXPECT_EQ(fact("Maze"), "random");
}

TEST_F(WithSeries, OneIsMadeInTheLibraryChangedAndPlayed) {
  save_file(folders().mazes() / "x.maze", read_file(source_path("tests/samples/maze-v1.maze")));
  open_the_shelf();
  choose("Make a series");
  choose("Add mazes");
  for (const char* name : {"Sample", "Classic", "Field"}) choose(name);
  choose("Done");
  EXPECT_EQ(stored_mazes(), "Sample, Classic, Field");
  choose("Field");
  choose("Move it earlier");
  choose("Sample");
  choose("Take it out");
  EXPECT_EQ(stored_mazes(), "Field, Classic");
  choose("Put back Sample");
  choose("Play it or name it");
  choose("Rename");
  enter("Mine: 1/2");

  std::filesystem::remove(folders().mazes() / "x.maze");
  open_the_shelf();
  choose("Mine: 1/2");
  choose("Play it in Trail");
  EXPECT_EQ(fact("Series"), "Mine: 1/2");
  choose("Play");
  EXPECT_EQ(scene().maze->plan().name, "Sample");
}

TEST_F(WithSeries, AChangeFromAnotherTabIsNotWrittenOver) {
  const Path file = folders().series() / "s.series";
  save_file(file, read_file(sample_series()));
  open_the_shelf();
  choose("Three Rings");
  choose("Change its mazes");
  choose("Wide");
  write_file(file, read_file(file) + "\n---\nname: New\n####\n#P.#\n####\n");
  choose("Take it out");
  EXPECT_THAT(page().toast, HasSubstr("changed elsewhere"));
  EXPECT_EQ(stored_mazes(), "Small, Wide, Thin, New");
}

TEST_F(WithSeries, EveryRemovalCanBeUndoneEvenAfterLeavingAndNoCommentIsLost) {
  const Path file = folders().series() / "s.series";
  save_file(file, read_file(source_path("tests/maze/misread/comments.series")) + "---\nname: C\n####\n#P.#\n####\n");
  open_the_shelf();
  choose("S");
  choose("Rename");
  enter("Mine");
  const std::string before = read_file(file);
  EXPECT_THAT(before, has_match_for("series: Mine\n// my series note\n[^#]*// note on A\n[^/]*// note B"));
  choose("Change its mazes");
  for (const char* name : {"C", "B"}) {
    choose(name);
    choose("Take it out");
  }
  EXPECT_EQ(stored_mazes(), "A");
  type("escape");
  choose("Change its mazes");
  choose("Put back B");
  choose("Put back C");
  EXPECT_EQ(read_file(file), before);
}

TEST_F(WithSeries, ADroppedOneIsKeptOnce) {
  open_the_shelf();
  for (const char* message : {"is kept", "already"}) {
    app().open(sample_series());
    choose("Keep");
    EXPECT_THAT(page().toast, HasSubstr(message));
  }
  EXPECT_EQ(stored_mazes(), "Small, Wide, Thin");
}

TEST_F(WithSeries, ARandomMazeIsKeptFromThePauseMenuAndTheGameGoesOn) {
  const wakka::Setup setup{.random_mazes = true, .level = 3, .seed = 1};
  play(setup);
  wait_ms(500);
  type("escape");
  choose("Keep this maze");
  const std::vector<Path> kept = files_in(folders().mazes());
  ASSERT_EQ(kept.size(), 1U);
  EXPECT_TRUE(checked(read_file(kept[0])).plan.same_layout(Game(setup).maze()->plan()));
  type("escape");
  EXPECT_EQ(page().title, "PAUSED");
}

}  // namespace wakka
