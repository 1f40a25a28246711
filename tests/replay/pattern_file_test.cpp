#include "replay/pattern/pattern_file.hpp"

#include "maze/files/built_in.hpp"
#include "maze/generator.hpp"
#include "platform/folders.hpp"
#include "replay/pattern/fitting.hpp"
#include "replay/pattern/pattern_book.hpp"
#include "replay/pattern/pattern_maker.hpp"
#include "replay/pattern/pattern_run.hpp"
#include "replay/setup_text.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::string as_turns(std::string_view text, const Game& start = Game({})) {
  std::vector<std::string> words;
  for (const Move& move : fitted(parse_pattern(text, "p"), start, "p")) words.push_back(to_text(move));
  return join(words, " ");
}

std::string setup_in(std::string_view text) {
  const PatternFile file = parse_pattern_file(text, "p");
  return file.setup ? setup_to_text(*file.setup) : "(none)";
}

}  // namespace

TEST(Routes, HaveALetterForEachJunctionHoweverTheyAreWritten) {
  for (const char* route :
       {"LLDLLDRR", "lldlldrr\n", "L L D L L D R R", "L,L,D,L,L,D,R,R", "L, L, D,\nL; L; D - R - R.",
        "left left down Left left DOWN right right", "left, left, down, left, left, down, right, right", "←←↓←←↓→→",
        "← ← ↓ ← ← ↓ → →", "⬅️⬅️⬇️⬅️⬅️⬇️➡️➡️", "<<v<<v>>", "route: LLDL LDRR", R"(["L", "L", "D", "L", "L", "D", "R", "R"])",
        "L L D@6,26 L L D R R"}) {
    EXPECT_EQ(as_turns(route), "D@6,26 L@6,29 D@1,29 R@1,32") << route;
  }
  for (const std::string& variant : as_people_save_it("LLDL\nLDRR\n"))
    EXPECT_EQ(as_turns(variant), as_turns("LLDLLDRR"));
  EXPECT_EQ(as_turns("\xFF\xFE\x90\x21\x90\x21\x93\x21"), "D@6,26") << "arrows in UTF-16";
}

TEST(Routes, ALetterThatDoesNotFitIsNamedWithItsPlace) {
  EXPECT_THAT(error_of([] { as_turns("LL\n↓↓"); }),
              HasSubstr("p:2:2: letter 4, D, does not fit the maze: it is for the junction at"));
  EXPECT_THAT(error_of([] { as_turns("LR"); }), HasSubstr("p:1:2: letter 2, R, does not fit"));
  EXPECT_THAT(error_of([] { as_turns("LLDLLDRRURULUXRURRUU"); }), HasSubstr("p:1:14: cannot read 'X"));
  EXPECT_THAT(error_of([] { as_turns("Level 17\nLLD"); }),
              testing::AllOf(HasSubstr("p:1:1: cannot read 'Level'"), HasSubstr("level: 17")));
  EXPECT_THAT(error_of([] { as_turns("L*12 U"); }), HasSubstr("no telling which junction"));
}

TEST(Routes, ThePublishedOnesClearInTheTicksOfTheirTable) {
  const std::optional<Path> mazes = other_peoples_mazes();
  if (!mazes || !file_exists(*mazes / "../routes/SOURCES.md")) GTEST_SKIP() << "no folder of other people's routes";
  for (const auto& [name, level, ticks, score] : {std::tuple{"L1_allghosts_129.txt", 1, 4776, 14'800},
                                                  {"L17_safe135.txt", 17, 3419, 12'600},
                                                  {"L19-20_safe160.txt", 19, 3783, 12'600},
                                                  {"L19-20_safe160.txt", 20, 3783, 12'600}}) {
    Game game({.level = level});
    const PatternRun run = run_pattern(game, fitted(read_pattern(*mazes / "../routes" / name), game, name), 10'000);
    EXPECT_EQ(run.end, PatternEnd::cleared) << name;
    EXPECT_EQ(game.tick(), ticks) << name;
    EXPECT_EQ(game.status().score, score) << name;
    const Pattern route = fitted(read_pattern(*mazes / "../routes" / name), Game({}), name);
    EXPECT_EQ(levels_that_suit(route, {}).at(0), std::min(level, 19)) << name;
  }
}

TEST(Routes, CoordinatesThatCountFromTheMazesTopAreToldToGoThreeRowsLower) {
  Pattern pattern = book_pattern({});
  EXPECT_EQ(advice_on_rows(pattern, Game({})), "");
  for (Move& move : pattern) move.tile = move.tile.moved(Direction::up, 3);
  Game game({});
  EXPECT_THAT(run_pattern(game, pattern, 10'000).verdict, HasSubstr("three rows lower"));
  EXPECT_EQ(advice_on_rows(parse_pattern("U@1,1", "p"), Game({})), "");
}

TEST(PatternSetups, AreReadFromEachVersionHoweverItIsSaved) {
  const std::string sample = read_file(source_path("tests/samples/pattern-v2.pattern"));
  const wakka::Setup named{.game = "pocket",
                           .mazes = {built_in_maze("classic")},
                           .level = 3,
                           .seed = UINT64_MAX,
                           .options = {{"slow", "true"}}};
  for (const auto& [text, setup] :
       {std::pair{sample, named},
        {read_file(source_path("tests/release-1/patterns/perfect-21.pattern")), {.level = 21}},
        {read_file(source_path("tests/release-1/patterns/pocket.pattern")), {.game = "pocket", .seed = 4}},
        {"# wakka run arcade --level 2 --seed 1 --set fast=true --maze random --pattern THIS-FILE\nL@1,1",
         {.random_mazes = true, .level = 2, .seed = 1, .options = {{"fast", "true"}}}}}) {
    EXPECT_EQ(setup_in(text), setup_to_text(setup));
    for (const std::string& variant : as_people_save_it(text)) EXPECT_EQ(setup_in(variant), setup_to_text(setup));
  }
  EXPECT_EQ(setup_in("# wakka run for your life\nL@1,1"), "(none)");
  EXPECT_EQ(setup_in(read_file(source_path("tests/samples/pattern-v1.pattern"))), "(none)");
}

TEST(PatternSetups, ErrorsNameTheLine) {
  EXPECT_THAT(error_of([] { setup_in("game: tetris\nL"); }), HasSubstr("p:1: "));
  EXPECT_THAT(error_of([] { setup_in("# mine\nlevel: two\nL"); }), HasSubstr("p:2: level must be a whole number"));
  EXPECT_THAT(error_of([] { setup_in("level: 300\nseed: 1\nL"); }), HasSubstr("p:1: "));
  EXPECT_THAT(error_of([] { setup_in("set: slow=true\nset: fast=true\ngame: pocket\nL"); }), HasSubstr("p:2: "));
  EXPECT_THAT(error_of([] { setup_in("maze: mine.maze\nL"); }), HasSubstr("give a maze file with --maze"));
}

TEST(PatternSetups, LetASavedBoardPlayAgainFromTheFileAlone) {
  const MazePtr maze = std::make_shared<Maze>(generate_maze(5));
  for (const GameInfo* info : all_games()) {
    for (wakka::Setup setup : {wakka::Setup{.level = 4, .seed = 77}, {.mazes = {maze}}, {.random_mazes = true}}) {
      setup.game = info->name;
      Game played(setup);
      const std::vector<Input> inputs = play_with(played, "greedy", std::int64_t{12} * info->ticks_per_cell);
      const PatternFile file = parse_pattern_file(make_pattern_text(Game(setup), inputs), "p");
      Game repeated(file.setup.value_or(wakka::Setup{}));
      run_pattern(repeated, file.moves, played.tick());
      EXPECT_EQ(repeated.fingerprint(), played.fingerprint()) << info->name;
    }
  }
}

TEST(PatternFiles, AreToldFromMazes) {
  for (const char* pattern : {"LLDLLDRRUR", "L*12 -*5", "wait 30", "left up right", "level: 17\nLLDX"})
    EXPECT_TRUE(looks_like_a_pattern(pattern)) << pattern;
  for (const Path& folder : {source_path("tests/release-1/mazes"), source_path("assets/mazes")}) {
    for (const Path& maze : files_in(folder)) EXPECT_FALSE(looks_like_a_pattern(read_file(maze))) << maze;
  }
}

}  // namespace wakka
