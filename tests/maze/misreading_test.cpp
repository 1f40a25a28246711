// A text gives the right maze, or an error at the line that is wrong.

#include <rapidcheck.h>

#include "maze/dresses.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/convert.hpp"
#include "maze/furnish.hpp"
#include "maze/generator.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

constexpr std::string_view digits_legend = "wall=1 dot=0 energizer=3";

MazeFile misread(const std::string& name, std::string_view legend = "") {
  return checked(read_file(source_path("tests/maze/misread") / name), name, legend);
}

/// "9x5 15 2 0" for a maze, and "line 5" for its first error.
std::string outcome_of(const MazeFile& file) {
  const auto error = std::ranges::find(file.problems, Severity::error, &Problem::severity);
  return error == file.problems.end() ? counts_of(file.plan) : concat("line ", error->where.line);
}

std::size_t place_in(Random& random, std::size_t size) {
  return static_cast<std::size_t>(random.below(static_cast<int>(size)));
}

/// The first and the last row are the hardest to tell from what stands around a grid.
std::size_t row_to_damage(Random& random, std::size_t rows) {
  return random.percent(60) ? place_in(random, rows) : (rows - 2 + place_in(random, 4)) % rows;
}

/// A row's line with a slip of the hand in it.
std::string damaged(Random& random, std::string row, const Dress& dress) {
  const std::size_t x = 1 + place_in(random, row.size() - 1);
  switch (random.below(6)) {
    case 0: return dressed(row.erase(x, 1), dress);
    case 1: return dressed(row.insert(x, 1, row[x]), dress);
    case 2: return dressed(row.substr(0, x), dress);
    case 3: return concat(dress.row_start, join(row.substr(0, x), dress.between), '\n');
    case 4: return dressed(row.replace(x, 1, "Z"), dress);
    default: return std::array{"see the note\n", "...\n", "TODO(me): mend it;\n"}[place_in(random, 3)];
  }
}

MazePlan any_maze(Random& random, std::uint64_t seed) {
  const std::string name = std::array{"classic", "chomper", "pocket-2", "tour-1", "tour-4", ""}[place_in(random, 6)];
  if (random.percent(25)) return checked("#########\n#o.....o#\n#.##.##.#\n#...P...#\n#########\n").plan;
  return name.empty() ? generate_maze(seed, random.between(18, 30), random.between(18, 30))
                      : built_in_maze(name)->plan();
}

}  // namespace

TEST(Misreading, AGridInAnyDressWithOneDamagedRowGivesTheRightMazeOrAnErrorAtThatLine) {
  for (const Dress& dress : dresses) {
    if (!dress.row_end.ends_with('\n')) continue;
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
      Random random(seed);
      const MazePlan plan = any_maze(random, seed);
      const std::string_view signs = std::array{"1034", "0142", "X.*-", "WoO_"}[place_in(random, 4)];
      const std::vector<std::string> rows = rows_of(plan, signs);
      const std::size_t y = row_to_damage(random, rows.size());
      std::string text(dress.before);
      for (std::size_t at = 0; at < rows.size(); ++at)
        text += at == y ? damaged(random, rows[at], dress) : dressed(rows[at], dress);
      RC_LOG() << text.append(dress.after);
      const MazeFile file = checked(
          text, "m", concat("wall=", signs[0], " dot=", signs[1], " energizer=", signs[2], " floor=", signs[3]));
      RC_LOG() << describe_problems(file, "m");
      const auto line = static_cast<std::size_t>(std::ranges::count(dress.before, '\n')) + y + 1;
      if (file.has_errors()) {
        RC_ASSERT(outcome_of(file) == concat("line ", line));
      } else {
        RC_ASSERT(drawing_of(file.plan) == drawing_of(plan));
      }
    })) << dress.before
        << dress.row_start;
  }
}

TEST(Misreading, AFileOfAnotherGamesFormatWithAShortRowGivesAnErrorAtThatLine) {
  for (const char* name : {"m.lay", "m.dat", "m.walls"}) {
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
      Random random(seed);
      const std::string whole = convert_maze(generate_maze(seed, 28, 29), name).bytes;
      std::vector<std::string_view> lines = split(whole, '\n');
      const std::size_t y = row_to_damage(random, 29);
      lines[y] = lines[y].substr(0, 3 + place_in(random, lines[y].size() - 6));
      RC_LOG() << join(lines, "\n");
      RC_ASSERT(outcome_of(checked(join(lines, "\n"), name)) == concat("line ", y + 1));
    })) << name;
  }
}

TEST(Misreading, CommentsAndEmptyLinesBetweenRowsChangeNothing) {
  const MazePlan plan = generate_maze(1, 20, 19);
  for (const Dress& dress : dresses) {
    for (const std::string_view line : {"\n", "# lower half\n", "// lower half\n"}) {
      std::string text = dressed(plan, dress, "1034");
      if (dress.row_end.ends_with('\n')) text.insert(text.find('\n', text.size() / 2) + 1, line);
      EXPECT_EQ(drawing_of(checked(text, "m", "wall=1 dot=0 energizer=3 floor=4").plan), drawing_of(plan)) << text;
    }
  }
}

TEST(Misreading, ASpreadsheetsErrorIsNoCommentAndItsEmptyRowsAreNoRows) {
  const std::string rest = ",1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n";
  EXPECT_EQ(outcome_of(checked("#DIV/0!" + rest, "m", digits_legend)), "line 1");
  EXPECT_EQ(outcome_of(checked("1E+00" + rest + ",,,,\n,,,,\n", "m", digits_legend)), "5x5 8 0 0");
}

TEST(Misreading, ABareRowMayEndInAComment) {
  EXPECT_EQ(outcome_of(checked("11111 // top\n10001 // row 1\n11111\n", "m", digits_legend)), "5x3 3 0 0");
}

TEST(Misreading, AGridThatWasCutOffSaysSo) {
  for (const Dress& dress : dresses) {
    if (dress.after.find_first_of("]\"") != 0 && !dress.after.starts_with("};") && !dress.after.starts_with(')'))
      continue;
    const std::string text = dressed(generate_maze(1, 20, 19), dress, "1034");
    for (const std::size_t end : {text.size() / 2, text.find(dress.row_end, text.size() / 2) + dress.row_end.size()})
      EXPECT_THAT(describe_problems(checked(text.substr(0, end)), "m"), HasSubstr("is cut off")) << text.substr(0, end);
  }
}

TEST(Misreading, AMazeThatIsOpenAtOneEndAloneHasLostRows) {
  const auto outcome = [](std::string_view text) { return outcome_of(checked(text, "m", digits_legend)); };
  EXPECT_EQ(outcome("1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n"), "line 3");
  EXPECT_EQ(outcome("m = [[1]*5] + [\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]\n"), "line 2");
  EXPECT_EQ(outcome("1,0,1,0,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,0,1,0,1\n"), "5x5 12 0 0");
}

TEST(Misreading, AShortRowIsWholeIfItCanOnlyHaveLostSpaces) {
  const auto outcome = [](std::string_view text) { return outcome_of(checked(text, "m", "wall=X dot=o")); };
  EXPECT_EQ(outcome("XXXXXXX\nXoooooX\n  oXo\nXoooooX\nXXXXXXX\n"), "7x5 12 0 0");
  EXPECT_EQ(outcome("XXXXXXX\nXoooooX\nXoXXXXX\nXoX\nXXX\n"), "7x5 7 0 0");
  EXPECT_EQ(outcome("XXXXXXX\nXoooooX\n  oX\nXoooooX\nXXXXXXX\n"), "line 3");
  EXPECT_EQ(outcome("XXXXXXX\nXoooooX\n oXXXo\nXooooX\nXXXXXXX\n"), "line 4");
  EXPECT_EQ(outcome("XXXXXXX\nXoooooX\n oXXXXo \nXoooooX\nXXXXXXX\n"), "line 3");
  EXPECT_EQ(outcome("'XXXXXXX',\n'XoooooX',\n'  oXo',\n'XoooooX',\n'XXXXXXX',\n"), "line 3");
}

TEST(Misreading, SpacesThatAreWallsStayRoundABareGrid) {
  for (const std::string_view text : {"       \n ooooo \n o o o \n ooooo \n       \n", " ooooo\n o o o\n ooooo\n"})
    EXPECT_EQ(drawing_of(checked(text, "m", "wall=space dot=o").plan), "#######\n#.....#\n#.#.#.#\n#.....#\n#######\n");
}

TEST(Misreading, TheMazeIsFoundAmongOtherTablesAndOnlyTheFirstOfTwoIsRead) {
  const MazePlan plan = generate_maze(1, 20, 19);
  const MazePlan sprite = checked("#######\n##...##\n#.....#\n#.....#\n#.....#\n#######\n").plan;
  for (const Dress& dress : dresses) {
    const std::string text = concat(dressed(sprite, dress, "1034"), '\n', dressed(plan, dress, "1034"), '\n',
                                    dressed(generate_maze(2, 20, 19), dress, "1034"));
    const MazeFile file = checked(text, "m", "wall=1 dot=0 energizer=3 floor=4");
    EXPECT_EQ(drawing_of(file.plan), drawing_of(plan)) << text;
    EXPECT_THAT(problems_of(file), testing::Contains(HasSubstr("there are 2 grids"))) << text;
  }
}

TEST(Misreading, EachKindOfFileThatWasOnceMisreadGivesItsRightResult) {
  for (const auto& [name, legend, outcome] : std::vector<std::array<std::string_view, 3>>{
           {"short-row.csv", digits_legend, "line 5"},
           {"short-row.csv", "", "line 5"},
           {"flat-one-short.js.txt", "wall=1 dot=0 energizer=3 floor=4", "line 10"},
           {"comment-row.csv", digits_legend, "9x9 33 4 0"},
           {"repeated-row.py.txt", digits_legend, "line 2"},
           {"savetxt.txt", digits_legend, "7x5 10 2 0"},
           {"spaces-are-walls.txt", "wall=space dot=o energizer=*", "9x7 25 2 0"},
           {"rows-in-code.js.txt", "wall=W dot=. energizer=*", "28x13 184 2 0"},
           {"table-after-maze.c.txt", "", "9x5 15 2 0"},
           {"one-line.txt", "wall=rest dot=9", "13x9 62 0 0"},
           {"sealed-pen.txt", "wall=1 dot=0", "line 6"},
           {"blank-row.maze", "", "7x7 12 0 1"},
           {"open-top.lay", "", "5x4 13 0 1"},
           {"hidden-group.tmx", "wall=5 dot=7 energizer=8", "9x7 23 4 0"},
           {"base64.tmx", "wall=rest dot=9", "7x5 13 0 0"},
           {"xml-tiles.tmx", "wall=rest dot=9", "7x5 13 0 0"},
           {"sparse-dots.csv", "wall=1 floor=0 dot=2", "11x7 3 0 0"},
           {"words.json", "", "11x7 15 2 0"}})
    EXPECT_EQ(outcome_of(misread(std::string(name), legend)), outcome) << name;
  EXPECT_EQ(misread("open-top.lay").plan.player.value().tile, Tile(0, 0));
  MazeFile sealed = misread("sealed-pen.txt", "wall=1 dot=0");
  furnish(sealed);
  EXPECT_EQ(outcome_of(sealed), "15x11 72 0 2");
}

TEST(Misreading, SignsThatOnlyLookFamiliarAreAskedAbout) {
  for (const auto& [name, proposal] :
       std::map<std::string, std::string>{{"margin.txt", "wall== floor=- dot=. energizer=*"},
                                          {"capital-o.txt", "player=O"},
                                          {"sparse-dots.csv", "wall=1"}}) {
    EXPECT_TRUE(misread(name).needs_a_legend) << name;
    EXPECT_THAT(misread(name).legend, HasSubstr(proposal));
  }
  for (const char* text :
       {"=======\n=.....=\n=.===.=\n=.....=\n=======\n", "%%%%%%%\n%P..*G%\n%.%%%.%\n%.....%\n%%%%%%%\n",
        "#########\n#ooooooo#\n#o#####o#\n#ooo.ooo#\n#########\n"})
    EXPECT_TRUE(checked(text, "m.txt").needs_a_legend) << text;
}

}  // namespace wakka
