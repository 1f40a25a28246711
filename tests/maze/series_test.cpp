#include "maze/files/built_in.hpp"
#include "maze/files/sources.hpp"
#include "maze/formats/formats.hpp"
#include "platform/folders.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

constexpr std::string_view tiny = "#####\n#P.G#\n#####\n";

std::vector<std::string> names_in(const Series& series) {
  std::vector<std::string> names{series.name};
  for (const MazePtr& maze : series.mazes) names.push_back(maze->plan().name);
  return names;
}

Series series_of(const std::vector<std::string>& names, std::string& warnings) {
  return playable(load_mazes(names, {}), warnings);
}

}  // namespace

TEST(SeriesFiles, ReadAlikeHoweverTheyWereSavedAndAreWrittenAsTheyWere) {
  const std::string sample = read_file(source_path("tests/samples/series-v1.series"));
  EXPECT_THAT(names_in(read_series(sample, "s")), ElementsAre("Three Rings", "Small", "Wide", "Thin"));
  for (const std::string& variant : as_people_save_it(sample)) {
    EXPECT_TRUE(is_a_series_file(variant)) << quote(variant);
    EXPECT_EQ(write_series(read_series(variant, "s")), sample) << quote(variant);
  }
}

TEST(SeriesFiles, KeepTheirCommentsAndWhateverElseIsNotRead) {
  const std::string text = concat("format: 1\nseries: S\n// on all\nauthor: Me\n---\n// on one\nA title\n", tiny);
  const std::string written = write_series(read_series(text, "s"));
  EXPECT_THAT(written, HasSubstr("series: S\n// on all\nauthor: Me\n\n---\nformat: 1\n// on one\n// A title\n"));
  EXPECT_EQ(write_series(read_series(written, "s")), written);
}

TEST(SeriesFiles, NameWhatIsWrongAndWhereInTheWholeFile) {
  const auto fault_of = [](const std::string& text) { return error_of([&] { read_series(text, "s"); }); };
  const std::string header = "format: 1\nseries: S\n";
  EXPECT_THAT(fault_of(concat(header, "---\n", tiny, "---\n#####\n#P#.#\n#####\n")),
              HasSubstr("s:9:4: error: unreachable dot"));
  EXPECT_THAT(fault_of(header), HasSubstr("has no maze"));
  EXPECT_THAT(fault_of(concat(header, tiny, "---\n", tiny)), HasSubstr("s:3: this line is no part of the header"));
  EXPECT_THAT(fault_of(concat("format: 2\nseries: S\n---\n", tiny)), HasSubstr("a newer Wakka"));
  std::string many = header;
  for (int count = 0; count < 100; ++count) many += concat("---\n", tiny);
  EXPECT_EQ(read_series(many, "s").mazes.size(), 100U);
  EXPECT_THAT(fault_of(concat(many, "---\n", tiny)), HasSubstr("limit of 100"));
}

TEST(MazeSources, AFolderGivesItsMazesAsPeopleCountAndSaysWhatItSkips) {
  const Scratch scratch;
  for (const char* name : {"level10.maze", "Level2.txt", "level1.maze"}) save_file(scratch / "mine" / name, tiny);
  save_file(scratch / "mine" / "README", "These are my mazes.\n");
  std::string warnings;
  EXPECT_THAT(names_in(series_of({text_of(scratch / "mine/")}, warnings)),
              ElementsAre("mine", "level1", "Level2", "level10"));
  EXPECT_THAT(warnings, HasSubstr("README is no maze, and is skipped"));

  save_file(scratch / "mine" / "level3.maze", "#####\n#P#.#\n#####\n");
  EXPECT_THAT(error_of([&] { series_of({text_of(scratch / "mine")}, warnings); }), HasSubstr("level3.maze:2:4: error"));
  save_file(scratch / "other" / "README", "None yet.\n");
  EXPECT_THAT(error_of([&] { series_of({text_of(scratch / "other")}, warnings); }),
              HasSubstr("no maze in this folder"));
}

TEST(MazeSources, OfAnyKindJoinInTheOrderGiven) {
  std::string warnings;
  EXPECT_THAT(
      names_in(series_of({"tour-1", text_of(source_path("tests/samples/series-v1.series")), "TOUR-1"}, warnings)),
      ElementsAre("Playground and 4 more", "Playground", "Small", "Wide", "Thin", "Playground"));
  EXPECT_THAT(warnings, HasSubstr("series-v1.series:8:1: warning: there are no ghost starts"));
}

TEST(MazeSources, KeepTheirWarningsShortHoweverManyThereAre) {
  const Scratch scratch;
  for (int number = 0; number < 40; ++number) save_file(scratch / concat(number, ".maze"), "#####\n#...#\n#####\n");
  std::string warnings;
  EXPECT_EQ(series_of({text_of(scratch / "")}, warnings).mazes.size(), 40U);
  EXPECT_LE(std::ranges::count(warnings, '\n'), 15);
  EXPECT_THAT(warnings, HasSubstr("more mazes; maze check lists them"));
}

TEST(TheTour, HasTwelveDifferentMazesThatPassTheCheckWithoutAWord) {
  std::set<std::uint64_t> layouts;
  for (const MazePtr& maze : the_tour().mazes) {
    EXPECT_THAT(problems_of(checked(write_native_maze(maze->plan()))), IsEmpty()) << maze->plan().name;
    layouts.insert(maze->layout_hash());
  }
  EXPECT_EQ(layouts.size(), 12U);
}

}  // namespace wakka
