#include "maze/formats/formats.hpp"

#include <rapidcheck.h>

#include "core/user_text.hpp"
#include "maze/check.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/convert.hpp"
#include "maze/files/reading.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::vector<std::string> problems_in(std::string_view bytes, const Path& name = "m") {
  return problems_of(checked(bytes, name));
}

}  // namespace

TEST(MazeCheck, ReportsEveryProblemWithItsPlaceInOneRun) {
  const std::string maze =
      "player: 0,0\n"
      "#########\n"
      "#..G..#.#\n"
      "#.#=#.###\n"
      "_.###.X.#\n"
      "#########\n";
  EXPECT_THAT(problems_in(maze),
              ElementsAre(HasSubstr("1:9 error the player's start at 0,0 is in a wall"),
                          HasSubstr("3:8 error unreachable dot"), HasSubstr("4:4 error this door leads nowhere"),
                          HasSubstr("5:1 error unpaired tunnel"), HasSubstr("5:7 error unknown character 'X'")));
  EXPECT_THAT(describe_problems(checked(maze), "m"), HasSubstr("    #..G..#.#\n           ^\n"));
  EXPECT_THAT(problems_in("#####\n#P G#\n#####"), ElementsAre(HasSubstr("no dots")));
}

TEST(MazeCheck, NamesARaggedRow) {
  EXPECT_THAT(problems_in("#####\n#P.G#\n#....#\n#####", "m.maze"),
              testing::Contains("3:6 warning this row is 6 wide, but most are 5"));
  EXPECT_THAT(problems_in("#####\n#P.G#\n#....#\n#####", "m.txt"),
              ElementsAre("3:6 error this row has 6 cells, but most have 5"));
}

TEST(MazeCheck, PicksAStartWhereThereIsNoneAndSaysSo) {
  EXPECT_THAT(problems_in("######\n#G...#\n######"),
              ElementsAre("2:5 warning there is no player start; the player starts here"));
}

TEST(MazeCheck, RefusesWhatIsPastTheLimits) {
  EXPECT_THAT(problems_in(std::string(129, '#')), ElementsAre(HasSubstr("the limit is 128x128")));
  EXPECT_THAT(problems_in(concat(std::string(21, '#'), "\n#P.", std::string(17, 'G'), "#\n", std::string(21, '#'))),
              ElementsAre(HasSubstr("limit of 16")));
  EXPECT_THAT(problems_in("format: 2\n###"), ElementsAre(HasSubstr("a newer Wakka")));
}

TEST(MazeCheck, PassesEveryBuiltInMazeAndSampleWithoutAWord) {
  for (const std::string& name : built_in_maze_names())
    EXPECT_THAT(problems_in(write_native_maze(built_in_maze(name)->plan())), IsEmpty()) << name;
  for (const char* name : {"maze-v1.maze", "maze-v1.pocket"})
    EXPECT_THAT(load_maze(text_of(source_path("tests/samples") / name)).problems, IsEmpty()) << name;
  EXPECT_EQ(load_maze(text_of(source_path("tests/samples/maze-v1.maze"))).plan.count(Food::dot), 22);
}

TEST(MazeFormats, AreRecognisedByContentAndReadAlikeHoweverTheyWereSaved) {
  const MazePlan plan = generate_maze(3, 24, 22);
  for (const MazeFormat& format : maze_formats()) {
    const std::string bytes = convert_maze(plan, concat("m.", format.extension)).bytes;
    for (const MazeFormat& misleading : maze_formats())
      EXPECT_EQ(recognise_maze(bytes, concat("m.", misleading.extension)).extension, format.extension);
    if (format.extension == "pocket") continue;
    std::vector<std::string> variants = as_people_save_it(bytes);
    variants.insert(variants.end(), {upper_case(bytes), lower_case(bytes), "My maze, level 2\n" + bytes,
                                     "# Top\n\n" + bytes, "Pong\n----\n" + bytes});
    for (const std::string& variant : variants) {
      EXPECT_TRUE(checked(variant).plan.same_layout(checked(bytes).plan)) << format.extension << ' ' << quote(variant);
    }
  }
}

TEST(MazeFormats, OurOwnHoldsAnyPlanExactly) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, bool thin) {
    Random random(seed);
    MazePlan plan = generate_maze(seed, random.between(18, 40), random.between(18, 40));
    if (thin) plan = checked(convert_maze(plan, "m.walls").bytes).plan;
    for (Cell& cell : plan.cells)
      cell.no_up = cell.ground == Ground::floor && !cell.slow && cell.food != Food::energizer && random.percent(5);
    RC_ASSERT(read_native_maze(write_native_maze(plan)).plan == plan);
  }));
}

TEST(MazeFormats, EachOtherFormatGivesBackWhatItWroteOrWarns) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const MazePlan plan = generate_maze(seed, 28, 29);
    const MazeFormat format = *rc::gen::elementOf(maze_formats());
    const Path name = concat("m.", format.extension);
    const Conversion first = convert_maze(plan, name);
    const MazeFile read = checked(first.bytes, name);
    RC_ASSERT(!read.has_errors());
    RC_ASSERT(read.plan.same_layout(plan) || first.warnings.size() > 2U);
    RC_ASSERT(checked(convert_maze(read.plan, name).bytes, name).plan.same_layout(read.plan));
  }));
}

TEST(MazeFormats, ConversionNamesEachLossAndRefusesWhatDoesNotFit) {
  const MazePlan classic = built_in_maze("classic")->plan();
  EXPECT_THAT(convert_maze(classic, "m.lay").warnings,
              testing::IsSupersetOf({HasSubstr("doors"), HasSubstr("tunnels"), HasSubstr("slow"), HasSubstr("no-up"),
                                     HasSubstr("fruit")}));
  EXPECT_THAT(convert_maze(classic, "m.pocket").warnings, ElementsAre("the name is lost"));
  EXPECT_THAT(error_of([&] { convert_maze(classic, "m.dat"); }), HasSubstr("room for only 28x29"));
}

TEST(WallsFormat, TakesEitherLegendAndNamesThePairThatFitsNeither) {
  EXPECT_EQ(checked("3 5 9\n6 5 12").plan.cells, checked("5 3 9\n6 3 10").plan.cells);
  EXPECT_THAT(problems_in("3 5 9\n6 13 12"), testing::Contains(HasSubstr("cells 1,1 (13) and 2,1 (12) disagree")));
}

TEST(BerkeleyFormat, InPacaisBoardsZeroIsThePlayerAndOtherDigitsAreGhosts) {
  const MazeFile board = checked("{\n  \"class\": \"Board\"\n}\n---\n%%%%%%%%\n%..0.57%\n%%%%%%%%\n", "m.board");
  EXPECT_THAT(board.problems, IsEmpty());
  EXPECT_EQ(board.plan.player.value().tile, Tile(3, 1));
  EXPECT_EQ(counts_of(board.plan), "8x3 3 0 2");
  EXPECT_EQ(checked("%%%%%%%%\n%P.0.5G%\n%%%%%%%%\n").plan.player.value().tile, Tile(1, 1));
}

TEST(ConsoleFormat, GetsItsFourGhostsOrAWarning) {
  MazePlan plan = generate_maze(1, 28, 29);
  for (std::size_t ghosts = 4; ghosts-- > 0;) {
    plan.ghosts.resize(ghosts);
    const Conversion conversion = convert_maze(plan, "m.dat");
    EXPECT_THAT(conversion.warnings, testing::Contains(HasSubstr(concat("so it gets ", 4 - ghosts, " more"))));
    for (const char* start : {"5", "6", "7", "8", "9"})
      EXPECT_EQ(std::ranges::count(words_of(conversion.bytes), start), 1) << ghosts << ' ' << start;
  }
  EXPECT_THAT(convert_maze(checked("#####\n#P.G#\n#####").plan, "m.dat").warnings,
              testing::Contains(HasSubstr("no room for four ghosts")));
}

TEST(MazeNames, ThatAreNotUtf8GetAWarningAndKeepTheirBytes) {
  const std::string grid = "#####\n#P.G#\n#####\n";
  std::vector files{checked("name: Caf\xE9\n" + grid)};
#ifndef _WIN32  // There a file's name is always Unicode.
  files.push_back(checked(grid, "Caf\xE9.maze"));
#endif
  for (const MazeFile& file : files) {
    EXPECT_THAT(problems_of(file), ElementsAre(HasSubstr("warning the name is not UTF-8")));
    EXPECT_EQ(to_utf8(code_points(file.plan.name)), file.plan.name);
    EXPECT_THAT(convert_maze(file.plan, "m.maze").bytes, HasSubstr("name: Caf\xE9\n"));
  }
  EXPECT_THAT(checked("name: Café\n" + grid).problems, IsEmpty());
}

TEST(MazeFormats, TakeSpacesForARowIfTheyAreAsWideAsTheRest) {
  for (const std::string_view wall : {"#", "%"}) {
    const auto read = [&](std::string_view between, std::string_view after = "") {
      return checked(join(split(concat("#######\n#P...G#\n", between, "\n#.....#\n#######\n", after), '#'), wall),
                     wall == "#" ? "m.maze" : "m.lay");
    };
    EXPECT_EQ(counts_of(read("       ").plan), "7x5 8 0 1");
    EXPECT_THAT(read("       ").problems, IsEmpty());
    EXPECT_THAT(problems_of(read("     ")), ElementsAre(HasSubstr("3:1 error this line has only spaces")));
    for (const MazeFile& file : {read(""), read("  "), read("", "       \n")}) {
      EXPECT_EQ(counts_of(file.plan), "7x4 8 0 1");
      EXPECT_THAT(file.problems, IsEmpty());
    }
  }
}

TEST(MazeFormats, SkipAnUnknownKeyUnlessItStandsBetweenRows) {
  EXPECT_THAT(problems_in("format: 1\n#####\n#P.G#\n#####\nby: me\n"),
              ElementsAre(HasSubstr("5:1 warning 'by' is not")));
  EXPECT_THAT(problems_in("format: 1\n#####\n#P.G#\nby: me\n#####\n"),
              ElementsAre(HasSubstr("4:1 error this line is neither")));
}

TEST(MazeFormats, TakeAFirstRowThatHoldsCellsForOne) {
  EXPECT_EQ(counts_of(checked("oPoGo\n.###.\n.....\n", "m.maze").plan), "5x3 7 3 1");
  EXPECT_EQ(counts_of(checked("P o G\n.%%%.\n.....\n", "m.lay").plan), "5x3 7 1 1");
  EXPECT_THAT(problems_in("##ab####\n#P....G#\n########\n", "m.maze"),
              testing::Contains(HasSubstr("1:3 error unknown")));
}

TEST(PocketFormat, SaysWhatIsWrongWithAShortLongOrInconsistentFile) {
  const std::string whole = read_file(source_path("tests/samples/maze-v1.pocket"));
  EXPECT_THAT(problems_in(whole.substr(0, 20), "m.pocket"), ElementsAre(HasSubstr("too short: 20 bytes")));
  EXPECT_THAT(problems_in(whole.substr(0, whole.size() - 1)), ElementsAre(HasSubstr("1 byte too short")));
  EXPECT_THAT(problems_in(whole + "xy"), ElementsAre(HasSubstr("2 too long")));
  std::string blocked = whole;
  for (std::size_t row = 9; row < blocked.size(); row += 34) blocked[row] = 30;
  EXPECT_THAT(problems_in(blocked), testing::Contains(HasSubstr("runs into a wall in the row's padding")));
}

TEST(OtherPeoplesMazes, GiveTheirPublishedCountsAndPlayInEveryGame) {
  const std::optional<Path> folder = other_peoples_mazes();
  if (!folder) GTEST_SKIP() << "WAKKA_MAZES does not name a folder of other people's mazes";
  const Path& shared = *folder;
  const std::string sources = read_file(shared / "SOURCES.md");
  int files = 0;
  for (const Line& line : lines_of(sources)) {
    std::vector<std::string_view> cells = split(line.text, '|');
    std::ranges::transform(cells, cells.begin(), trim);
    const std::string extension = cells.size() > 8 ? extension_of(cells[1]) : "";
    if (extension.empty()) continue;
    ++files;
    const MazeFile file = load_maze(text_of(shared / extension / cells[1]));
    const MazePlan& plan = file.plan;
    EXPECT_EQ(concat(plan.width(), ' ', plan.height(), ' ', plan.count(Food::dot), ' ', plan.count(Food::energizer),
                     ' ', plan.ghosts.size()),
              join(std::span(cells).subspan(extension == "lay" ? 3 : 2, 5), " "));
    for (const GameInfo* info : all_games()) {
      Game game({.game = std::string(info->name), .mazes = {playable(file, cells[1])}, .endless_lives = true});
      for (int turn = 0; turn < 20; ++turn) {
        play_with(game, turn % 2 == 0 ? "greedy" : "random", 150);
        ASSERT_EQ(game.broken_invariant(), "") << cells[1] << ' ' << info->name;
      }
    }
  }
  EXPECT_EQ(files, 18);
}

}  // namespace wakka
