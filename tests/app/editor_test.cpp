#include "app/editor/editor_screen.hpp"
#include "app/screens/main_menu.hpp"
#include "maze/reading.hpp"
#include "support/app_driver.hpp"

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
  EXPECT_EQ(read_file(file), "theirs");
  EXPECT_TRUE(file_exists(folders().mazes() / "my-maze-2.maze"));
}

TEST_F(Editing, ADroppedMazeOpens) {
  app().open(source_path("tests/samples/maze-v1.maze"));
  EXPECT_EQ(page().title, "Sample");
}

}  // namespace wakka
