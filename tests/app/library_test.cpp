#include "maze/check.hpp"
#include "maze/files/convert.hpp"
#include "maze/files/reading.hpp"
#include "maze/formats/formats.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/app_driver.hpp"

namespace wakka {

using testing::Contains;

class InTheLibrary : public AppDriver {
 protected:
  void open(Shelf shelf) {
    restart();
    screens().open(route::Home{});
    screens().open(route::Library{shelf});
  }
  void play_for_70(const Plan& plan) {
    start(plan);
    type("enter");
    wait_ms(1500);
  }
};

TEST_F(InTheLibrary, MazesStandInTheOrderOfTheNamesThatAreShown) {
  int number = 0;
  for (const char* name : {"zigzag", "Maze 10", "apple", "Maze 9"})
    save_file(folders().mazes() / concat("pasted-", ++number, ".maze"),
              concat("name: ", name, "\n#####\n#P..#\n#####"));
  std::vector<std::string> names;
  for (const Entry& entry : store().library.on(Shelf::mazes)) names.push_back(entry.name);
  EXPECT_THAT(join(names, ", "), testing::StartsWith("apple, Maze 9, Maze 10, zigzag, Chomper"));
}

TEST_F(InTheLibrary, AMessageAboutAMazeHasNoPlaceInItsFileLiesBesideItAndGoesWithTheNextAction) {
  host.share_link = [](const std::string& /*fragment*/, const std::string& /*words*/) {};
  save_file(folders().mazes() / "x.maze", "name: Broken\n#####\n#P#.#\n#####\n#####\n#####");
  for (const Size size : {Size{390, 720}, Size{720, 390}, Size{1280, 720}}) {
    const auto covers_the_maze = [this] {
      const Layout& laid_out = layout();
      const Rect shared = laid_out.elements.back().area.clipped_to(laid_out.board);
      return shared.width > 0 && shared.height > 0;
    };
    open(Shelf::mazes);
    use_a_phone(size);
    choose("Broken");
    choose("Share");
    EXPECT_EQ(page().toast, "Broken cannot be played yet: unreachable dot; open a way there");
    EXPECT_FALSE(covers_the_maze()) << size.width;
    choose("Edit it");
    tap("try");
    wait_ms(100);
    EXPECT_THAT(page().toast, HasSubstr("unreachable dot"));
    EXPECT_FALSE(covers_the_maze()) << size.width;
    tap(layout().board.middle());
    EXPECT_EQ(page().toast, "");
    tap("undo");
  }
}

TEST_F(InTheLibrary, EachKindOfThingHasItsNameAndAPicture) {
  save_file(folders().mazes() / "x.maze", "name: 迷宫 Château\n#####\n#P..#\n#####");
  save_file(folders().patterns() / "mine.pattern", read_file(source_path("tests/samples/pattern-v1.pattern")));
  save_file(folders().replays() / "broken.wakka", "WAKKA");
  for (const auto& [shelf, row] : {std::pair{Shelf::mazes, "迷宫 Château|yours"},
                                   {Shelf::patterns, "mine|"},
                                   {Shelf::replays, "broken|damaged"}}) {
    open(shelf);
    EXPECT_THAT(rows(), Contains(row));
    for (const Row& shown : page().rows)
      EXPECT_TRUE(shown.picture || !shown.icon.empty() || shown.value == "damaged") << shown.label;
  }
  EXPECT_EQ(page().rows.back().detail, "Arcade 3,333,360 (5 lives)");
}

TEST_F(InTheLibrary, GamesAreMarkedByKind) {
  play_for_70({});
  play_for_70({.mode = mode::Practice{}});
  play_for_70({.mode = mode::Pattern{{parse_pattern("wait 200", "")}}});
  app().open(source_path("tests/samples/arcade-v1.wakka"));
  type("t .");
  open(Shelf::replays);
  EXPECT_THAT(rows(), testing::IsSupersetOf(
                          {"Arcade 70|unfinished", "Arcade 70|practice", "Arcade 70|pattern", "Arcade 0|take-over"}));
}

TEST_F(InTheLibrary, ItOpensWithoutPlayingAReplayAndWorksAMissingScoreOutOnce) {
  const Path file = folders().finished_games() / "2026-12-25-120000-00c0de-arcade.wakka";
  save_file(file, encode_replay({}, std::vector<Input>(100, Input::left)));
  open(Shelf::replays);
  EXPECT_EQ(rows().front(), "Arcade|");
  wait_ms(50);
  EXPECT_EQ(rows().front(), "Arcade 70|");
  // With all but its set-up cut away it is listed as before, so nothing else is read.
  const std::string bytes = read_file(file);
  write_file(file, bytes.substr(0, bytes.size() - 30));
  open(Shelf::replays);
  EXPECT_EQ(rows().front(), "Arcade 70|");
}

TEST_F(InTheLibrary, AReplayIsKeptRenamedDownloadedDeletedAndBroughtBack) {
  play({.lives = 1});
  wait_ms(20'000);
  open(Shelf::replays);
  choose("Arcade 70", "o");
  choose("Keep");
  EXPECT_THAT(files_in(folders().finished_games()), IsEmpty());
  choose("Rename");
  enter("Ünë/../partie");
  choose("Download");
  EXPECT_EQ(verify(read_replay(folders().downloads / "Ünë-partie.wakka"), "").status.score, 70);
  choose("Delete");
  EXPECT_THAT(files_in(folders().replays()), IsEmpty());
  EXPECT_THAT(rows(), ElementsAre("The perfect game|built in"));
  type("u");
  open(Shelf::replays);
  EXPECT_THAT(rows(), Contains("Ünë/../partie|kept"));
}

TEST_F(InTheLibrary, ARenamedMazeCarriesItsNameAndItsComments) {
  save_file(folders().mazes() / "x.maze", read_file(source_path("tests/samples/maze-v1.maze")));
  const MazeFile before = load_maze(text_of(folders().mazes() / "x.maze"));
  open(Shelf::mazes);
  choose("Sample");
  choose("Rename");
  enter("Go! (v2)");
  const MazeFile after = load_maze(text_of(folders().mazes() / "x.maze"));
  EXPECT_EQ(after.plan.name, "Go! (v2)");
  EXPECT_EQ(after.plan.comments, before.plan.comments);
  EXPECT_TRUE(after.plan.same_layout(before.plan));
}

TEST_F(InTheLibrary, KeepingTwiceMakesNoDuplicate) {
  open(Shelf::mazes);
  for (const char* sample : {"maze-v1.maze", "pattern-v1.pattern", "arcade-v1.wakka"}) {
    for (const char* message : {"is kept", "already"}) {
      app().open(source_path("tests/samples") / sample);
      if (page().has(block::seek_bar)) type("o");
      choose("Keep");
      EXPECT_THAT(page().toast, HasSubstr(message)) << sample;
    }
  }
  for (const Path& folder : {folders().mazes(), folders().patterns(), folders().replays()})
    EXPECT_EQ(files_in(folder).size(), 1U);
}

TEST_F(InTheLibrary, ADatWithAnUnpairedTunnelStillPlaysOnceItIsKept) {
  MazePlan plan = load_maze(text_of(source_path("tests/release-1/mazes/imported.dat"))).plan;
  plan.cells[{0, 1}] = {.ground = Ground::floor};
  open(Shelf::mazes);
  app().open("odd.dat", convert_maze(plan, "odd.dat").bytes);
  ASSERT_THAT(page().notes, Contains(HasSubstr("unpaired tunnel")));
  choose("Keep");
  const MazeFile kept = load_maze(text_of(files_in(folders().mazes()).at(0)));
  EXPECT_FALSE(kept.has_errors());
  EXPECT_EQ(kept.plan.count(Food::dot), plan.count(Food::dot));
}

TEST_F(InTheLibrary, AFileThatIsNothingOfOursIsRefused) {
  open(Shelf::mazes);
  app().open("x.txt", "hello world");
  EXPECT_EQ(page().title, "LIBRARY");
  EXPECT_THAT(page().toast, HasSubstr("x.txt: not a replay, a pattern or a maze; Wakka reads .maze"));
}

TEST(Mending, AnyMazeThatAnotherFormatPutsUpWithBecomesASoundOneWithAllItsDots) {
  int mended = 0;
  Random random(5);
  for (int round = 0; round < 3000; ++round) {
    MazePlan plan{.cells = {random.between(3, 7), random.between(3, 7)}};
    for (Cell& cell : plan.cells) {
      const int kind = random.below(20);
      cell.ground = kind < 6 ? Ground::wall : (kind < 8 ? Ground::door : Ground::floor);
      if (kind >= 16) cell.food = kind < 19 ? Food::dot : Food::energizer;
    }
    MazeFile file = as_maze_file(plan);
    file.lenient = true;
    check(file);
    if (file.has_errors()) continue;
    const MazePlan sound = without_flaws(file.plan);
    mended += sound == file.plan ? 0 : 1;
    MazeFile again = read_native_maze(write_native_maze(sound));
    check(again);
    ASSERT_FALSE(again.has_errors()) << write_native_maze(file.plan) << describe_problems(again, "");
    ASSERT_EQ(sound.count(Food::dot), plan.count(Food::dot));
  }
  EXPECT_GT(mended, 500);
}

TEST_F(InTheLibrary, ALabelOfFormat1Reads) {
  save_file(folders().labels() / "recent" / "a.wakka.label", read_file(source_path("tests/samples/label-v1.label")));
  const Label label = read_label(folders(), folders().finished_games() / "a.wakka");
  EXPECT_EQ(label, (Label{"Château", true, true, GameKind::take_over, 1230, 80, "2026-12-26-120000-00c0de",
                          "mazes/a.maze", 0xABC}));
}

}  // namespace wakka
