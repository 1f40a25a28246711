#include "maze/files/reading.hpp"
#include "maze/generator.hpp"
#include "support/app_driver.hpp"

namespace wakka {

class Editing : public AppDriver {
 protected:
  void SetUp() override {
    restart();
    screens().open(route::Home{});
    screens().open(route::Editor{Draft::blank(9, 7)});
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
  choose("Size");
  choose("Width", "right");
  choose("Resize");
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
  EXPECT_EQ(load_maze(text_of(folders().mazes() / "my-maze.maze")).plan.count(Food::dot), 34);
  choose("Mazes");
  choose("My maze");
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

TEST_F(Editing, GenerateAndMirrorShowAtOnceWhatSaveWouldWrite) {
  type("x");
  drag({1, 1}, {1, 2});
  for (const char* change : {"Mirror", "Generate"}) {
    const MazePlan before = plan();
    type("escape");
    choose(change);
    EXPECT_NE(plan(), before);
    type("o");
    EXPECT_EQ(parse_maze(read_file(folders().mazes() / "my-maze.maze"), "").plan.cells, plan().cells);
  }
}

TEST_F(Editing, ResizingShowsWhatItWouldCutAndCutsNothingUntilAsked) {
  drag({1, 1}, {4, 4});
  const MazePlan before = plan();
  type("escape");
  choose("Size");
  type("left left left");
  EXPECT_EQ(fact("Cut, in red"), "21 cells");
  EXPECT_EQ(std::ranges::count(scene().marks, Ink::bad, &Mark::ink), 21);
  type("right right right");
  choose("Resize");
  EXPECT_EQ(plan(), before);
  choose("Size");
  type("left escape");
  EXPECT_EQ(plan(), before);
}

TEST_F(Editing, RubbingOutTakesGhostsAndFruit) {
  type("8");
  drag({2, 2}, {2, 2});
  type("9");
  drag({3, 2}, {3, 2});
  ASSERT_EQ(scene().cast.all().size(), 3U);
  app().point(Pointing::second_press, {.tile = Tile{1, 2}});
  app().point(Pointing::drag, {.tile = Tile{3, 2}});
  EXPECT_EQ(scene().cast.all().size(), 1U);
}

TEST_F(Editing, ANameIsKeptAsTyped) {
  for (const std::string name : {"Go! (v2)", "Müller", "迷宫 Château", "// a: #b"}) {
    type("escape");
    choose("Name");
    enter(name);
    choose("Save");
    EXPECT_EQ(parse_maze(read_file(files_in(folders().mazes()).at(0)), "").plan.name, name);
  }
}

TEST_F(Editing, AClickLeavesAZoomedViewWhereItIsAndTheCursorKeysMoveIt) {
  screens().open(route::Editor{generate_maze(1, 100, 100)});
  type("= = = =");
  const Rect board = layout().board;
  const Rect stage = layout().hotspots.board;
  EXPECT_GT(board.width, 4 * stage.width);
  const Spot focus = *scene().focus;
  const Pixel corner{stage.right() - 3, stage.bottom() - 3};
  const Tile under = *layout().hotspots.at(corner).tile;
  display().point({PointerEvent::Kind::down, PointerEvent::Tool::left_button, 0, corner});
  display().point({PointerEvent::Kind::up, PointerEvent::Tool::left_button, 0, corner});
  EXPECT_EQ(scene().cursor, under);
  EXPECT_EQ(layout().board, board);
  EXPECT_EQ(scene().focus, focus);
  type("right right");
  EXPECT_LT(layout().board.x, board.x);
}

TEST_F(Editing, TwoFingersZoomAndPanAndDrawNothing) {
  using enum PointerEvent::Kind;
  screens().open(route::Editor{Draft::blank(41, 41)});
  use_a_phone();
  const MazePlan before = plan();
  const Rect board = layout().board;
  const Tile between = *layout().hotspots.at({200, 250}).tile;
  touch(down, {170, 250}, 1);
  touch(down, {230, 250}, 2);
  for (int step = 1; step <= 30; ++step) {
    touch(move, {170 - step, 250}, 1);
    touch(move, {230 + step, 250}, 2);
  }
  EXPECT_NEAR(layout().board.width, 2 * board.width, 4);
  EXPECT_EQ(layout().hotspots.at({200, 250}).tile, between);
  for (int step = 1; step <= 40; ++step) {
    touch(move, {140 + step, 250}, 1);
    touch(move, {260 + step, 250}, 2);
  }
  EXPECT_EQ(layout().hotspots.at({240, 250}).tile, between);
  EXPECT_EQ(plan(), before);
}

TEST_F(Editing, WorkFromADiscardedTabIsOfferedOnceAndSavesIntoItsOwnFile) {
  type("o f");
  discard();
  screens().open(route::Home{});
  offer_what_was_rescued(context());
  EXPECT_EQ(page().title, "WELCOME BACK");
  type("enter");
  EXPECT_EQ(plan().count(Food::dot), 34);
  type("o");
  EXPECT_THAT(files_in(folders().mazes()), ElementsAre(folders().mazes() / "my-maze.maze"));
  EXPECT_EQ(load_maze(text_of(folders().mazes() / "my-maze.maze")).plan.count(Food::dot), 34);
  offer_what_was_rescued(context());
  EXPECT_EQ(page().title, "");
}

TEST_F(Editing, ASaveThatFailsSaysSoAndIsTriedAgain) {
  save_file(folders().mazes(), "a file, where the folder should be");
  type("f o");
  EXPECT_THAT(page().toast, testing::AllOf(HasSubstr("cannot be written to"), testing::Not(HasSubstr("Saved"))));
  EXPECT_THAT(page().status, HasSubstr("unsaved"));
  remove_file(folders().mazes());
  wait_ms(3500);
  EXPECT_THAT(page().toast, HasSubstr("Saved"));
  EXPECT_THAT(files_in(folders().mazes()), ElementsAre(folders().mazes() / "my-maze.maze"));
}

}  // namespace wakka
