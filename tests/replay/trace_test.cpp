#include "replay/trace/trace.hpp"

#include "app/storage/folders.hpp"
#include "support/support.hpp"
#include "support/trace_difference.hpp"

namespace wakka {
namespace {

std::string retrace(std::string_view text) {
  std::string ours;
  write_trace(read_trace(text, "t.tsv"), [&](std::string_view piece) { ours += piece; });
  return ours;
}

std::vector<std::string> reference_traces() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("tests/traces"))) {
    if (entry.path().extension() == ".gz")
      names.push_back(entry.path().lexically_relative(source_path("tests/traces")).string());
  }
  std::ranges::sort(names);
  return names;
}

constexpr std::string_view short_trace = "# level: 2\n# lives: 1\n# clock: 7\nframe\tstick\n0\tR\n1\t-\n2\tU\n";

}  // namespace

class ReferenceTrace : public testing::TestWithParam<std::string> {};

TEST_P(ReferenceTrace, IsReproducedInEveryColumn) {
  const std::string original = unpacked(source_path("tests/traces") / GetParam());
  EXPECT_EQ(first_difference(original, retrace(original)).value_or(""), "");
}

INSTANTIATE_TEST_SUITE_P(All, ReferenceTrace, testing::ValuesIn(reference_traces()), [](const auto& trace) {
  std::string name = trace.param.substr(0, trace.param.find('.'));
  std::ranges::replace_if(
      name, [](char character) { return character == '/' || character == '-'; }, '_');
  return name;
});

TEST(Trace, AMismatchNamesTheFrameAndTheField) {
  EXPECT_EQ(first_difference("frame\tx\ty\n0\t1\t2\n1\t1\t3\n", "frame\tx\ty\n0\t1\t2\n1\t1\t4\n"),
            "frame 1, y: expected 3, got 4");
  EXPECT_EQ(first_difference("frame\n0\n1\n", "frame\n0\n"), "expected 3 lines, got 2");
}

TEST(Trace, ReadsTheSameHoweverItWasSaved) {
  std::vector<std::string> variants = as_people_save_it(short_trace);
  variants.push_back(upper_case(short_trace));
  variants.push_back(join(split(short_trace, '\t'), ","));
  for (const std::string& variant : variants) EXPECT_EQ(retrace(variant), retrace(short_trace));
}

TEST(Trace, ErrorsNameTheLineAndTheCause) {
  EXPECT_EQ(error_of([] { retrace("frame\tstick\n0\tL\n1\tX\n"); }),
            "t.tsv:3: the stick must be U, L, D, R or -, not 'X'");
  EXPECT_EQ(error_of([] { retrace("# level: one\n"); }), "t.tsv:1: level must be a whole number, not 'one'");
  EXPECT_THAT(error_of([] { retrace("# clock: 60\nframe\tstick\n"); }), HasSubstr("clock must be from 0 to 59"));
  EXPECT_THAT(error_of([] { retrace("frame\tstick\n0\n"); }), HasSubstr("t.tsv:2: the row ends before"));
  EXPECT_THAT(error_of([] { retrace(""); }), HasSubstr("is this a trace?"));
}

TEST(Trace, OfAnyGameAndMazeReproducesItself) {
  for (const GameInfo* info : all_games()) {
    for (const bool own_maze : {true, false}) {
      wakka::Setup setup{.game = std::string(info->name), .level = 3, .lives = 2, .seed = 77'777};
      if (!own_maze) setup.mazes = {draw_maze("#######\n#P...o#\n#.###.#\n#....G#\n#######")};
      Game game(setup);
      std::string trace;
      write_trace({setup, play_with(game, "random", 500)}, [&](std::string_view piece) { trace += piece; });
      EXPECT_EQ(retrace(trace), trace) << info->name;
    }
  }
}

}  // namespace wakka
