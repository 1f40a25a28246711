#include <set>

#include "app/screens/editor_screen.hpp"
#include "app/screens/main_menu.hpp"
#include "maze/reading.hpp"
#include "support/app_driver.hpp"
#include "view/page_painter.hpp"

namespace wakka {

class Editing : public AppDriver {
 protected:
  void SetUp() override {
    restart();
    shell().open<MainMenu>();
    shell().open<EditorScreen>(Draft::blank(9, 7));
  }
  MazePlan plan() { return scene().maze->plan(); }
  void drag(Tile from, Tile to) {
    app().point(Pointing::press, {.tile = from});
    app().point(Pointing::drag, {.tile = to});
    app().point(Pointing::release, {});
  }
};

TEST_F(Editing, AStrokeIsMirroredHasNoGapsAndIsUndoneAsOne) {
  const MazePlan before = plan();
  drag({2, 1}, {2, 4});
  EXPECT_EQ(plan().cells[Tile(2, 3)].ground, Ground::wall);
  EXPECT_EQ(plan().cells[Tile(6, 3)].ground, Ground::wall);
  const MazePlan after = plan();
  type("u");
  EXPECT_EQ(plan(), before);
  type("y");
  EXPECT_EQ(plan(), after);
}

TEST_F(Editing, ProblemsAreMarkedAsOneDrawsAndKeepTheMazeFromBeingTried) {
  type("f");
  drag({1, 3}, {4, 3});
  EXPECT_EQ(std::ranges::count(scene().marks, Mark::Shape::target, &Mark::shape), 1);
  type("t");
  EXPECT_THAT(page().toast, HasSubstr("unreachable dot"));
  type("u g t");
  EXPECT_EQ(scene().theme, "trail");
}

TEST_F(Editing, ResizingKeepsTheBorder) {
  type("escape");
  choose("Width", "right");
  type("escape");
  EXPECT_EQ(plan().cells, Draft::blank(10, 7).cells);
}

TEST_F(Editing, UnsavedWorkGetsAQuestionAndASavedMazeJoinsTheMenu) {
  type("f q");
  EXPECT_EQ(page().title, "UNSAVED CHANGES");
  choose("Go on");
  type("escape");
  choose("Close");
  choose("Save them");
  EXPECT_EQ(load_maze(folders().mazes() / "my-maze.maze").plan.count(Food::dot), 34);
  choose("Mazes");
  choose("my-maze");
  choose("Play it in Pocket");
  EXPECT_EQ(scene().theme, "pocket");
}

TEST_F(Editing, WorkSurvivesAnEndWithoutAQuestion) {
  type("f");
  restart();
  EXPECT_TRUE(file_exists(folders().mazes() / "my-maze-unsaved.maze"));
}

TEST_F(Editing, SavingLeavesAnotherProgramsChangesAlone) {
  const Path file = folders().mazes() / "my-maze.maze";
  type("o");
  write_file(file, "theirs");
  type("f o");
  EXPECT_EQ(read_file(file, 1), "theirs");
  EXPECT_TRUE(file_exists(folders().mazes() / "my-maze-2.maze"));
}

TEST_F(Editing, ADroppedMazeOpens) {
  app().open(source_path("tests/samples/maze-v1.maze"));
  EXPECT_EQ(page().title, "Sample");
}

/// Set WAKKA_MONKEY to a number of events for a longer run.
TEST_F(Editing, RandomKeysClicksAndResizesBreakNoScreen) {
  const std::vector<std::string_view> keys = words_of(
      "up down down down left right enter enter enter escape escape space tab backspace home end delete wheel-up pad-a "
      "pad-x pad-start "
      "1 2 3 4 5 6 7 8 9 0 , . - = [ ] a b c e f g i n o p q r t u v x y");
  const char* wanted = std::getenv("WAKKA_MONKEY");
  const int events = wanted == nullptr ? 12'000 : std::stoi(wanted);
  Random random(9);
  PagePainter painter;
  Size window{400, 324};
  std::set<std::string> titles;
  for (int event = 0; event < events; ++event) {
    if (!app().running() || event % 150 == 0) {
      shell().quit();
      shell().open<MainMenu>();
      for (int row = random.below(9); row > 0; --row) type("down");
    }
    const Key key{.name = std::string(keys[static_cast<std::size_t>(random.below(static_cast<int>(keys.size())))]),
                  .latches = random.percent(20)};
    const int kind = random.below(100);
    if (kind < 55) app().press(key);
    if (kind >= 20 && kind < 60) app().release(key);
    if (kind >= 60 && kind < 75)
      app().point(static_cast<Pointing>(random.below(6)),
                  painter.target_at({random.below(window.width), random.below(window.height)}));
    if (kind >= 75) app().advance(Micros{random.below(80'000)});
    if (kind == 99) window = {random.between(1, 700), random.between(1, 500)};
    if (kind % 8 == 3) painter.paint(page(), window, static_cast<Scaling>(event % 2));
    titles.insert(page().title);
  }
  EXPECT_THAT(titles, testing::IsSupersetOf(
                          {"PAUSED", "SETTINGS", "MAZES", "REPLAYS", "HIGH SCORES", "PRACTICE", "THIS MAZE"}));
}

}  // namespace wakka
