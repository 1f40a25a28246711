#include <rapidcheck.h>

#include "core/user_text.hpp"
#include "maze/check.hpp"
#include "maze/dresses.hpp"
#include "maze/files/built_in.hpp"
#include "maze/formats/formats.hpp"
#include "maze/generator.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"
#include "tiled/tiled.hpp"

namespace wakka {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Not;

/// One maze in the shapes that tutorials and spreadsheets use.
const std::map<std::string, std::string> legends_of_pasted{
    {"nested.js.txt", "wall=0 dot=1 energizer=4 floor=2"},
    {"flat.js.txt", "wall=1 dot=0 energizer=3 floor=4"},
    {"braces.c.txt", "wall=1 dot=2 energizer=3 floor=0"},
    {"digits.txt", "wall=1 dot=2 energizer=3 floor=0"},
    {"strings.py.txt", "wall=X dot=o energizer=O floor=space"},
    {"spaces-are-dots.java.txt", "wall=X dot=space energizer=* floor=O"},
    {"sheet.csv", "wall=1 dot=0 energizer=-3 floor=9"},
    {"tiled.json", "dot=7 energizer=8 floor=14 wall=rest"},
};

std::string pasted(const std::string& name) { return read_file(source_path("tests/maze/pasted") / name); }

}  // namespace

TEST(GridReader, TakesAWebPagesNoBreakSpacesForBlanks) {
  for (const std::string_view drawn :
       {"#######\n#P . G#\n# ### #\n#. . .#\n#######\n", "1 1 1 1 1\n1 2 2 2 1\n1 2 1 2 1\n1 2 2 2 1\n1 1 1 1 1\n"}) {
    const MazeFile plain = checked(std::string(drawn));
    const MazeFile copied = checked(join(split(drawn, ' '), "\u00a0"));
    EXPECT_GT(copied.plan.width(), 0);
    EXPECT_TRUE(copied.plan.same_layout(plain.plan));
    EXPECT_EQ(problems_of(copied), problems_of(plain));
  }
}

TEST(GridReader, ReadsEachPastedShapeAsOneMazeHoweverItWasSaved) {
  const MazePlan plan = checked(pasted("digits.txt"), "m", legends_of_pasted.at("digits.txt")).plan;
  EXPECT_EQ(counts_of(plan), "20x19 88 4 0");
  for (const auto& [name, legend] : legends_of_pasted) {
    for (const std::string& variant : as_people_save_it(decode_text(pasted(name)))) {
      const MazeFile file = checked(variant, name, legend);
      EXPECT_THAT(problems_of(file), testing::UnorderedElementsAre(HasSubstr("no player"), HasSubstr("no ghosts")))
          << name << ' ' << quote(variant);
      EXPECT_TRUE(file.plan.same_layout(plan)) << name << ' ' << quote(variant);
    }
  }
}

TEST(GridReader, ProposesTheLegendOfEachPastedShapeAndStops) {
  for (const auto& [name, legend] : legends_of_pasted) {
    const MazeFile guessed = checked(pasted(name), name);
    MazeFile proposed = as_maze_file(guessed.plan);
    check(proposed);  // It picks the player's start, as for the others.
    EXPECT_TRUE(proposed.plan.same_layout(checked(pasted(name), name, legend).plan)) << name;
    EXPECT_THAT(problems_of(guessed), ElementsAre(AllOf(HasSubstr("error no legend"), HasSubstr(guessed.legend))));
    const MazeFile told = checked(pasted(name), name, guessed.legend);
    EXPECT_TRUE(told.plan.same_layout(proposed.plan)) << name;
    EXPECT_THAT(problems_of(told), Not(Contains(HasSubstr("legend")))) << name;
  }
}

TEST(GridReader, ReadsAnyMazeInAnyDressByItsLegendAndNeverActsOnAGuess) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const MazePlan plan = generate_maze(seed, random.between(18, 30), random.between(18, 30));
    std::string signs = random.percent(50) ? "0123456789" : "XWwQ*abZ+";
    for (std::size_t at = 0; at < 4; ++at)
      std::swap(signs[at], signs[static_cast<std::size_t>(random.between(static_cast<int>(at), 8))]);
    const std::string text = dressed(plan, dresses[static_cast<std::size_t>(random.below(dresses.size()))], signs);
    RC_LOG() << text;
    const std::string legend =
        concat("wall=", signs[0], " dot=", signs[1], " energizer=", signs[2], " floor=", signs[3]);
    RC_ASSERT(drawing_of(checked(text, "m", legend).plan) == drawing_of(plan));
    const MazeFile guessed = checked(text);
    RC_ASSERT(describe_problems(guessed, "m").find("--legend '") != std::string::npos);
    RC_ASSERT(guessed.has_errors());
  }));
}

TEST(GridReader, StopsWithoutALegendAndShowsTheSignsALegendAndItsPicture) {
  const std::string text = "1111111\n1222331\n1211131\n1222331\n1111111\n";
  EXPECT_EQ(error_of([&] { playable(checked(text), "m"); }),
            "m:1:1: error: no legend says what the signs are\n"
            "    its signs are 1 (23), 2 (7), 3 (5)\n"
            "    if the picture below is right, add --legend 'wall=1 floor=3 dot=2'\n"
            "\n"
            "    #######\n"
            "    #...  #\n"
            "    #.### #\n"
            "    #...  #\n"
            "    #######\n"
            "\n"
            "    (# wall, . dot)\n");
  EXPECT_EQ(counts_of(checked(text, "m", "wall=1 floor=3 dot=2").plan), "7x5 7 0 0");
}

TEST(GridReader, DoesNotTakeTheEnergizersOfASmallMazeForItsDots) {
  EXPECT_EQ(checked("111111111\n130000031\n101101101\n130000031\n111111111\n").legend, "wall=1 dot=0 energizer=3");
  EXPECT_EQ(checked("111111111\n130000031\n101101101\n100000001\n101101101\n130000031\n111111111\n").legend,
            "wall=1 dot=0 energizer=3");
}

TEST(GridReader, GoesByWhereASignLiesBeforeItsUsualLetter) {
  const auto legend_for = [](std::string_view corner, std::string_view gate, std::string_view inside,
                             std::string_view start) {
    return checked(concat("XXXXXXXXXXXX\nX", corner, "........", corner, "X\nX.XXXXXXXX.X\nX..        X\nX.X XX", gate,
                          "XX X\nX.X XX", inside, "XX X\nX.X XXXXXX X\nX", corner, "...", start, "....", corner,
                          "X\nXXXXXXXXXXXX\n"))
        .legend;
  };
  EXPECT_THAT(legend_for("E", "GG", "  ", "."), AllOf(HasSubstr("energizer=E"), HasSubstr("door=G")));
  EXPECT_THAT(legend_for("E", "--", "GG", "P"), HasSubstr("ghost=E,G"));
  EXPECT_THAT(legend_for(".", "--", "bo", "P"), HasSubstr("ghost=b,o"));
  EXPECT_THAT(legend_for("*", "33", "33", "."), HasSubstr("house=3"));
}

TEST(GridReader, FindsTheWallBehindAMarginOfBlanks) {
  EXPECT_EQ(
      checked("m = ['_______',\n'_______',\n'|||||||',\n'|.....|',\n'|.|-|.|',\n'|.|_|.|',\n'|||||||',\n'_______']")
          .legend,
      "wall=| floor=_ dot=. door=-");
}

TEST(GridReader, TakesFiguresInAPenForGhostsWhateverTheirLetters) {
  EXPECT_EQ(
      checked("XXXXXXXXXXX\nX.........X\nX.XXX XXX.X\nX.XB P CX.X\nX.XXXXXXX.X\nX....S....X\nXXXXXXXXXXX\n").legend,
      "wall=X floor=space dot=. player=S ghost=B,P,C");
}

TEST(GridReader, NeverFoldsAFlatListThatLacksANumberIntoAnotherMaze) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    std::string signs = dressed(generate_maze(seed, random.between(18, 30), random.between(18, 30)), {}, "1034");
    signs.erase(static_cast<std::size_t>(random.below(static_cast<int>(signs.size()))), 1);
    const int per_line = random.percent(20) ? 1000 : random.between(5, 40);
    std::string text = "[\n";
    int count = 0;
    for (const char sign : signs) text += concat(sign, ++count % per_line == 0 ? ",\n" : ", ");
    RC_LOG() << text;
    RC_ASSERT(checked(text + "]\n", "m", "wall=1 dot=0 energizer=3 floor=4").has_errors());
  }));
}

TEST(GridReader, FindsTheRowsOfAFlatListThatWasWrappedAnywhereAndSaysSo) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const MazePlan plan = generate_maze(seed, random.between(18, 30), random.between(18, 30));
    const int per_line = random.percent(20) ? 1000 : random.between(5, 40);
    std::string text = "const layout = [\n";
    int count = 0;
    for (const char sign : dressed(plan, {}, "1034")) text += concat(sign, ++count % per_line == 0 ? ",\n" : ", ");
    RC_LOG() << text;
    const MazeFile file = checked(text + "];\n", "m", "wall=1 dot=0 energizer=3 floor=4");
    RC_ASSERT(drawing_of(file.plan) == drawing_of(plan));
    RC_ASSERT((per_line == plan.width()) == (describe_problems(file, "m").find("not its rows") == std::string::npos));
  }));
}

TEST(GridReader, RefusesAShortLastLineOfAList) {
  EXPECT_THAT(problems_of(checked("[\n1,1,1,1,1,1,1,\n1,0,0,0,0,0,1,\n1,1,1,1,1,1,1,\n1,1\n]", "m", "wall=1 dot=0")),
              ElementsAre("5:3 error this row has 2 cells, but most have 7"));
}

TEST(GridReader, LeavesOutASpreadsheetsHeadings) {
  std::string text = ",1,2,3,4,5,6,7\n";
  for (int row = 1; row <= 7; ++row) text += concat(row, row % 6 == 1 ? ",1,1,1,1,1,1,1\n" : ",1,0,0,0,0,0,1\n");
  EXPECT_EQ(counts_of(checked(text, "m", "wall=1 dot=0").plan), "7x7 25 0 0");
}

TEST(GridReader, SaysWhatALegendLeavesOutAndWhatItHasInVain) {
  EXPECT_THAT(problems_of(checked(pasted("strings.py.txt"), "m", "wall=x dot=o energizer=O")),
              Contains(HasSubstr("leaves out X (254) but has 'x', which is not in the grid")));
}

TEST(GridReader, GivesEveryRole) {
  const MazeFile file = checked("WWWWWWW\nWa,,cbW\nW,WdW,W\nW,WeW,W\nW,WfW,W\nW,WWW,W\nW,,g,,W\nWWWWWWW\n", "m",
                                "WALL=W dot=comma player=a energizer=b floor=c door=d house=e ghost=f fruit=g");
  EXPECT_THAT(problems_of(file), IsEmpty());
  EXPECT_TRUE(file.plan.same_layout(
      checked("ghosts: 3,4\n#######\n#P.._o#\n#.#=#.#\n#.#h#.#\n#.#h#.#\n#.###.#\n#..F..#\n#######\n").plan));
}

TEST(GridReader, KeepsARowOfSpacesAndPointsAtARowThatLacksANumber) {
  EXPECT_EQ(counts_of(checked("XXXXX\nXPooX\n     \nXoooX\nXXXXX\n", "m", "wall=X dot=o player=P").plan), "5x5 5 0 0");
  EXPECT_THAT(problems_of(checked("[\n[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,0,1],\n[1,1,1,1,1]]", "m", "wall=1 dot=0")),
              Contains("4:8 error this row has 4 cells, but most have 5"));
}

TEST(GridReader, TakesASpreadsheetsOddCellForASign) {
  const std::string sheet = ";1;1;1;1\n1;(3);0;0;1\n1;0;1;0;1\n1;0;0;0;1\n1;1;1;1;1\n";
  EXPECT_EQ(counts_of(checked("1" + sheet, "m", "wall=1 dot=0 energizer=(3)").plan), "5x5 7 1 0");
  EXPECT_THAT(problems_of(checked("NaN" + sheet, "m", "wall=1 dot=0 energizer=(3)")),
              ElementsAre(HasSubstr("1:1 error the legend leaves out NaN (1)")));
}

TEST(GridReader, SaysThatItReadsOnlyTheFirstOfTwoGrids) {
  EXPECT_THAT(problems_of(checked(pasted("nested.js.txt") + pasted("nested.js.txt"))),
              Contains(HasSubstr("there are 2 grids")));
}

TEST(GridReader, RefusesAGridPastTheLimit) {
  std::string text;
  for (int row = 0; row < 129; ++row) text += "1,0,0,1\n";
  EXPECT_THAT(problems_of(checked(text, "m", "wall=1 dot=0")),
              ElementsAre(HasSubstr("4x129 cells; the limit is 128x128")));
}

TEST(GridReader, AsksWhetherALoneOIsThePlayerUnlessTheFileIsNamedAsOurs) {
  const std::string text = "#######\n#o...G#\n#.###.#\n#.....#\n#######\n";
  EXPECT_EQ(counts_of(checked(text, "m.maze").plan), "7x5 10 1 1");
  EXPECT_THAT(problems_of(checked(text)), ElementsAre(AllOf(HasSubstr("error"), HasSubstr("player=o"))));
  EXPECT_EQ(checked(text, "m", "player=o").plan.player.value().tile, Tile(1, 1));
  EXPECT_THAT(problems_of(checked("#######\n#o.P.G#\n#######\n")), IsEmpty());
}

TEST(GridReader, LeavesAFileOfOurOwnFormatAlone) {
  const MazePlan classic = built_in_maze("classic")->plan();
  EXPECT_EQ(checked(write_native_maze(classic), "m", "wall=. dot=#").plan, classic);
}

TEST(Legends, TakeRangesNegativeNumbersAndTheRest) {
  const Legend legend("wall=1,3-8,a-c dot=0,5 energizer=-3 door=- house== floor=SPACE ghost=rest");
  for (const auto& [sign, role] : std::map<std::string, std::string>{{"1", "wall"},
                                                                     {"8", "wall"},
                                                                     {"b", "wall"},
                                                                     {"5", "dot"},
                                                                     {"-3", "energizer"},
                                                                     {"-", "door"},
                                                                     {"=", "house"},
                                                                     {" ", "floor"},
                                                                     {"B", "ghost"},
                                                                     {"30", "ghost"}})
    EXPECT_EQ(name_of(legend.role_of(sign).value()), role) << sign;
  EXPECT_FALSE(Legend("wall=1").role_of("2"));
}

TEST(Legends, NameWhatIsWrongWithThem) {
  for (const auto& [text, fault] : std::map<std::string, std::string>{{"wall", "not of the form ROLE=SIGNS"},
                                                                      {"pill=3", "'pill' is no role"},
                                                                      {"floor= dot=1", "floor=space"},
                                                                      {"wall=1,dot=0", "put a space before 'dot=0'"},
                                                                      {"wall=8-3", "runs backwards"},
                                                                      {"wall=1 dot=01", "both wall and dot"},
                                                                      {" ", "is empty"}})
    EXPECT_THAT(error_of([&text = text] { Legend{text}; }), HasSubstr(fault));
}

TEST(OtherPeoplesMazes, GiveTheirPublishedCountsByTheirLegends) {
  const std::optional<Path> folder = other_peoples_mazes();
  if (!folder) GTEST_SKIP() << "WAKKA_MAZES does not name a folder of other people's mazes";
  for (const auto& [name, legend, food] : std::vector<std::array<std::string, 3>>{
           {"classic-medium.board", "", "97 2"},
           {"jpacman.txt", "wall=# dot=. player=P ghost=G", "178 0"},
           {"jpacman-fork.txt", "wall=# dot=. player=P ghost=b,i,p,c", "230 0"},
           {"pelita.layout", "wall=# dot=. player=a ghost=b,x,y", "20 0"},
           {"pacmacs-02.txt", "wall=# dot=. energizer=+ player=o ghost=g", "42 1"},
           {"pacmacs-08.txt", "wall=# dot=. energizer=+ player=o ghost=g", "38 0"},
           {"pacgo.txt", "wall=# dot=. energizer=X door=- player=P ghost=G", "210 4"},
           {"fxgl.txt", "wall=1 dot=0 player=P ghost=E", "243 0"},
           {"kata.txt", "dot=. energizer=◉ player=> ghost=M floor=space wall=rest", "272 4"},
           {"phaser.json", "dot=7 floor=14 wall=rest", "272 0"},
           {"32blit.tmx", "dot=106 energizer=107 floor=105 wall=rest", "250 4"}}) {
    const MazeFile file = checked(read_file(*folder / "other" / name), name, legend);
    EXPECT_EQ(concat(file.plan.count(Food::dot), ' ', file.plan.count(Food::energizer)), food) << name;
    EXPECT_FALSE(file.needs_a_legend) << name;
  }
  EXPECT_EQ(load_maze(text_of(*folder / "other/classic-medium.board")).plan.player.value().tile, Tile(9, 9));
}

}  // namespace wakka
