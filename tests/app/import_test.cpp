#include "store/link.hpp"
#include "support/app_driver.hpp"
#include "support/mazes.hpp"

namespace wakka {

using testing::Contains;

class Importing : public AppDriver {
 protected:
  void SetUp() override {
    restart();
    screens().open(route::Home{});
  }
  static Path pasted(std::string_view name) { return source_path("tests/maze/pasted") / name; }
  std::string note() const { return page().notes.at(0); }

  void tap_cell(Tile tile) {
    const Hotspots hotspots = layout().hotspots;
    const Rect board = hotspots.board;
    Pixel at{board.x, board.y};
    while (hotspots.at(at).tile != tile && at.y < board.y + board.height)
      at = at.x < board.x + board.width ? at + Pixel{1, 0} : Pixel{board.x, at.y + 1};
    tap(at + Pixel{2, 2});
  }
};

TEST_F(Importing, EachPastedShapeIsShownAsProposedFurnishedAndKept) {
  for (const Path& file : files_in(pasted(""))) {
    app().paste(read_file(file));
    EXPECT_EQ(note(), "88 dots, 4 energizers, 0 ghosts, no player.") << file;
    choose("Add starts");
    EXPECT_EQ(note(), "88 dots, 4 energizers, 4 ghosts.") << file;
    choose("Keep it");
    EXPECT_THAT(rows(), Contains("Play it in Arcade|")) << file;
  }
  const std::vector<Path> kept = files_in(folders().mazes());
  ASSERT_EQ(kept.size(), 1U);
  const MazeFile maze = checked(read_file(kept[0]));
  EXPECT_THAT(problems_of(maze), IsEmpty());
  EXPECT_EQ(counts_of(maze.plan), "20x19 88 4 4");
}

TEST_F(Importing, ATapOnASignOrOnOneOfItsCellsChangesItsRole) {
  use_a_phone();
  app().open(pasted("digits.txt"));
  tap_cell({1, 3});
  EXPECT_EQ(page().title, "WHAT IS 3?");
  choose("Dot");
  EXPECT_THAT(note(), testing::StartsWith("92 dots, 0 energizers"));
  const Rect row = area_of("0 (34)");
  tap(Pixel{row.x + 40, row.middle().y});
  choose("Dot");
  EXPECT_THAT(note(), testing::StartsWith("126 dots"));
}

TEST_F(Importing, AGuessIsSaidToBeOneAndAnUnplayableMazeIsNotKept) {
  app().paste("1111111\n1222331\n1211131\n1222331\n1111111\n");
  EXPECT_THAT(page().notes, Contains(HasSubstr("This is a guess")));
  choose("2 (7)");
  choose("Floor");
  choose("Keep it");
  EXPECT_THAT(page().toast, HasSubstr("no dots"));
  EXPECT_THAT(files_in(folders().mazes()), IsEmpty());
}

TEST_F(Importing, ADamagedRowIsNamedBeforeAnySignIsAskedAbout) {
  app().paste(read_file(source_path("tests/maze/misread/short-row.csv")));
  EXPECT_EQ(page().toast, "Pasted, line 5 '1,0,1,1': this row has 4 cells, but most have 9");
  EXPECT_NE(page().title, "WHAT IS EACH SIGN?");
}

TEST_F(Importing, AGridAmongTheStoredMazesIsNotPlayedByAGuess) {
  save_file(folders().mazes() / "digits.txt", read_file(pasted("digits.txt")));
  choose("Mazes");
  choose("digits");
  EXPECT_THAT(rows(), testing::Not(Contains("Play it in Arcade|")));
  choose("Say what its signs are");
  choose("Keep it");
  EXPECT_THAT(rows(), Contains("Play it in Arcade|"));
}

TEST_F(Importing, AClosedRoomIsMendedByAddingAHouse) {
  app().open(source_path("tests/maze/misread/sealed-pen.txt"));
  EXPECT_THAT(note(), HasSubstr("Unreachable dot"));
  choose("Add starts");
  EXPECT_THAT(note(), testing::StartsWith("72 dots, 0 energizers, 2 ghosts."));
}

TEST_F(Importing, ALoneOIsProposedAsThePlayer) {
  app().paste("#######\n#o...G#\n#.###.#\n#.....#\n#######\n");
  EXPECT_THAT(rows(), Contains("o (1)|player"));
}

TEST_F(Importing, PastingTakesALinkOrTheNameOfAFileTooAndSaysWhatElseIsNoMaze) {
  app().paste(concat("https://example.org/#", link_to({.game = "trail", .seed = 5})));
  choose("More");
  EXPECT_EQ(fact("Seed"), "5");
  app().paste(concat('\'', pasted("sheet.csv").string(), "' "));
  EXPECT_EQ(page().title, "WHAT IS EACH SIGN?");
  app().paste("Dear diary,\nnothing happened.");
  EXPECT_THAT(page().toast, HasSubstr("not a replay, a pattern or a maze"));
}

TEST_F(Importing, TheLibraryOffersToPasteWhereThereIsAClipboard) {
  choose("Mazes");
  const std::vector<Button> hints = page().hints;
  EXPECT_EQ(std::ranges::count(hints, Command::paste, &Button::command), 0);
  const std::vector<std::string> rows_without = rows();

  host.pasted_text = [] { return read_file(pasted("digits.txt")); };
  SetUp();
  choose("Mazes");
  EXPECT_EQ(rows(), rows_without);
  tap("paste");
  EXPECT_EQ(page().title, "WHAT IS EACH SIGN?");
}

TEST_F(Importing, PastingIntoANameIsTyping) {
  app().open(pasted("digits.txt"));
  choose("Keep it");
  choose("Rename");
  app().paste("Mine");
  type("enter");
  EXPECT_EQ(page().title, "Mine");
}

}  // namespace wakka
