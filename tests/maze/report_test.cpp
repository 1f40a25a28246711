#include "maze/report.hpp"

#include <rapidcheck.h>

#include "maze/files/built_in.hpp"
#include "maze/formats/formats.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::string report_on(std::string_view bytes, const Path& name = "m") {
  return describe_check(checked(bytes, name), "m", "plays");
}

}  // namespace

TEST(MazeReport, CountsLikeProblemsAndShowsTheFirst) {
  EXPECT_EQ(report_on("format: 1\n#########\n#P..G#.##\n#######.#\n##.######\n#########\n"),
            "m:3:7: error: unreachable dot; open a way there (and 2 more like it, up to line 5)\n"
            "    #P..G#.##\n"
            "          ^\n"
            "m: 9x5, 5 dots, 0 energizers, 1 ghost: cannot be played\n");
}

TEST(MazeReport, HasAtMostFifteenLinesHoweverBadTheMaze) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    std::string text = write_native_maze(built_in_maze("classic")->plan());
    if (random.percent(50)) text.erase(0, text.find("###"));
    constexpr std::string_view slips = "#.o=PGFXQ7? \n%";
    for (int count = random.between(1, 300); count > 0; --count)
      text[static_cast<std::size_t>(random.below(static_cast<int>(text.size())))] =
          slips[static_cast<std::size_t>(random.below(slips.size()))];
    const std::string report = report_on(text);
    RC_LOG() << report;
    RC_ASSERT(std::ranges::count(report, '\n') <= 15);
    RC_ASSERT(checked(text).has_errors() == (report.find(": plays") == std::string::npos));
  }));
}

TEST(MazeReport, SaysInOneLineThatAFileIsNoMazeAndWhatIsRead) {
  for (const char* name :
       {"docs/images/generated.png", "LICENSE", "CMakeLists.txt", "src/maze/check.cpp", "docs/glossary.md",
        "tests/samples/arcade-v1.wakka", "tests/samples/settings-v1.toml", "tests/signatures.json"}) {
    EXPECT_THAT(report_on(read_file(source_path(name)), name),
                has_match_for("^m: this is not a maze; Wakka reads .maze[^\n]*Tiled[^\n]*grids[^\n]*\n$"))
        << name;
  }
  EXPECT_THAT(report_on(" \n"), testing::StartsWith("m: this is empty; Wakka reads"));
}

}  // namespace wakka
