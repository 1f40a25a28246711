#include "replay/trace/trace.hpp"

#include "store/folders.hpp"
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
      names.push_back(entry.path().lexically_relative(source_path("tests/traces")).generic_string());
  }
  std::ranges::sort(names);
  return names;
}

std::string sticks_in(std::string_view text) {
  std::string letters;
  for (const Input stick : sticks_in(read_trace(text, "t.tsv").sticks)) letters += letter_of(stick);
  return letters;
}

constexpr std::string_view short_trace = "# level: 2\n# lives: 1\n# clock: 7\nframe\tstick\n0\tR\n1\t-\n2\tU\n";

}  // namespace

class ReferenceTrace : public testing::TestWithParam<std::string> {};

TEST_P(ReferenceTrace, IsReproducedInEveryColumn) {
  const std::string original = unpacked(source_path("tests/traces") / GetParam());
  EXPECT_EQ(first_difference(original, retrace(original)).value_or(""), "");
  EXPECT_THAT(read_trace(original, "t.tsv").warnings, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, ReferenceTrace, testing::ValuesIn(reference_traces()), [](const auto& trace) {
  std::string name = trace.param.substr(0, trace.param.find('.'));
  std::ranges::replace_if(
      name, [](char character) { return character == '/' || character == '-'; }, '_');
  return name;
});

TEST(Trace, CarriesTheMachinesSwitches) {
  const std::string trace = retrace("# set: difficulty=hard\n# set: fast=true\nstick\nL\nL\n");
  EXPECT_THAT(trace, HasSubstr("# set: difficulty=hard\n# set: fast=true\n"));
  EXPECT_EQ(retrace(trace), trace);
}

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

TEST(Trace, AnEmptyCellKeepsItsPlace) {
  for (const char* separator : {",", ";", "\t", ", "}) {
    const auto with = [&](std::string_view text) { return sticks_in(join(split(text, '|'), separator)); };
    EXPECT_EQ(with("frame|note|stick|x\n0||R|L\n1|go up|U|L\n2|\"a|b\"|D|\n3|5\" L|-|L"), "RUD-") << separator;
    EXPECT_EQ(with("|frame|stick\n0|0|R"), "R");
    EXPECT_EQ(with("frame||stick|x\n0|L|R|L"), "R");
    EXPECT_THAT(error_of([&] { with("frame|stick|x\n0||L"); }), HasSubstr("t.tsv:2: the stick's cell is empty"));
    EXPECT_THAT(error_of([&] { with("frame|note|stick|x\n0||R|L|9"); }), HasSubstr("unclear which is the stick"));
  }
}

TEST(Trace, RowsMayBeLinedUpOrTypedOtherwiseThanTheNames) {
  EXPECT_EQ(sticks_in("frame\t\tstick\n0\t\tR\n1\tU\n2\t\t\tL\n3 D\n4,-"), "RULD-");
  EXPECT_EQ(sticks_in("frame   stick x\n0       R     1\n1\tU\n"), "RU");
  EXPECT_EQ(sticks_in("\"frame\tstick\"\n\"0\tR\"\n"), "R");
  EXPECT_EQ(sticks_in("frame,note,stick,x\n0\t\tR\tL\n"), "R");
}

TEST(Trace, ARowThatIsNoFrameIsRefusedAndACommentIsNot) {
  for (const char* error : {"#DIV/0!", "#REF!", "#N/A", "#NAME?", "#WERT!", "###"}) {
    EXPECT_THAT(error_of([&] { sticks_in(concat("frame,stick\n0,R\n", error, ",U\n2,L\n")); }),
                HasSubstr(concat("t.tsv:3: the row begins with '", error)));
  }
  for (const char* units : {"(1/60 s),-,px", "n,-,px", ",-,px", "-,-,-"}) {
    EXPECT_THAT(error_of([&] { sticks_in(concat("frame,stick,x\n", units, "\n0,R,1\n")); }),
                has_match_for("^t.tsv:2: .* is not a frame's number.*$"));
  }
  EXPECT_EQ(sticks_in("frame,stick\n0,R\n# Now turn!\n#####\n#1,L\n1,U\n"), "RU");
  EXPECT_THAT(error_of([] { sticks_in("stick,stick\nR,R\nR,L\n"); }), HasSubstr("t.tsv:3: two columns are named"));
}

TEST(Trace, WarnsOfRowsThatAreMissingOrOutOfOrder) {
  const auto warnings = [](std::string_view text) { return read_trace(text, "t.tsv").warnings; };
  EXPECT_THAT(warnings("# frames: 2\nframe\tstick\n999\tR\n1,000\tU\n"), IsEmpty());
  EXPECT_THAT(warnings("# frames: 3\nstick\nR\nU\n"),
              ElementsAre(HasSubstr("says 3 frames, but the trace has 2 rows")));
  EXPECT_THAT(warnings("frame,stick\n0,R\n5,U\n9,L\n"),
              ElementsAre(HasSubstr("t.tsv:3: warning: frame 5 follows frame 0")));
}

TEST(Trace, ARowWithABadNumberPlaysWithAWarningIfTheOthersLeaveRoomForIt) {
  const TraceInput trace = read_trace("sep=;\nframe;stick\n0,00;R\nNaN;U\n2,00;L\n", "t.tsv");
  EXPECT_THAT(trace.sticks, ElementsAre(Input::right, Input::up, Input::left));
  EXPECT_THAT(trace.warnings, ElementsAre(HasSubstr("t.tsv:4: 'NaN' is not a frame's number")));
  EXPECT_THAT(error_of([] { sticks_in("# frames: 1\nframe,stick\nn,-\n1,R\n"); }), HasSubstr("t.tsv:3: 'n' is not"));
}

TEST(Trace, NamesWhatASpreadsheetDidToIt) {
  EXPECT_THAT(read_trace("# set\tfast=true\nstick\nR\n", "t.tsv").warnings,
              ElementsAre(HasSubstr("t.tsv:1: warning: this line has no colon")));
  EXPECT_THAT(error_of([] { sticks_in("note,stick\n\"two\nlines\",R\n"); }),
              HasSubstr("t.tsv:2: a cell in quotes has a line break"));
  EXPECT_THAT(error_of([] { sticks_in("frame,stick,x\n,,px\n"); }), HasSubstr("begin it with '# '"));
  EXPECT_THAT(error_of([] { sticks_in("My game\t\t\t\n"); }), HasSubstr("but found 'My game'"));
}

TEST(Trace, OfAnyGameAndMazeReproducesItself) {
  for (const GameInfo* info : all_games()) {
    for (const bool own_maze : {true, false}) {
      wakka::Setup setup{.game = std::string(info->name), .level = 3, .lives = 2, .seed = 77'777};
      if (!own_maze) setup.mazes = {draw_maze("#######\n#P...o#\n#.###.#\n#....G#\n#######")};
      Game game(setup);
      std::string trace;
      write_trace({setup, as_inputs(play_with(game, "random", 500))}, [&](std::string_view piece) { trace += piece; });
      EXPECT_EQ(retrace(trace), trace) << info->name;
    }
  }
}

}  // namespace wakka
