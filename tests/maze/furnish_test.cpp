#include "maze/furnish.hpp"

#include <rapidcheck.h>

#include "agents/trial/hazards.hpp"
#include "maze/files/built_in.hpp"
#include "maze/files/convert.hpp"
#include "maze/formats/formats.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {

TEST(Furnishing, GivesAPastedMazeAPlayerAndGhostsInAHouse) {
  MazeFile file =
      checked(read_file(source_path("tests/maze/pasted/digits.txt")), "m", "wall=1 dot=2 energizer=3 floor=0");
  furnish(file);
  EXPECT_THAT(problems_of(file), IsEmpty());
  EXPECT_EQ(counts_of(file.plan), "20x19 88 4 4");
  EXPECT_EQ(file.plan.cells[file.plan.ghosts.front().tile].ground, Ground::floor);
  for (const Start& ghost : std::span(file.plan.ghosts).subspan(1))
    EXPECT_EQ(file.plan.cells[ghost.tile].ground, Ground::house);
  EXPECT_THAT(problems_of(checked(write_native_maze(file.plan))), IsEmpty());
  EXPECT_EQ(verdict_of(try_in_every_game(file, Proof::quick)), "plays in every game");
}

TEST(Furnishing, GivesAnOpenHouseADoor) {
  MazeFile file = checked("#########\n#P......#\n#.##h##.#\n#.#hhh#.#\n#.#####.#\n#.......#\n#########\n");
  furnish(file);
  EXPECT_THAT(write_native_maze(file.plan), HasSubstr("#.##=##.#\n#.#hhh#.#"));
}

TEST(Furnishing, MakesAnOpenPenInTheMiddleTheHouse) {
  const MazePlan classic = built_in_maze("classic")->plan();
  for (const Food in_the_pen : {Food::none, Food::dot}) {
    MazePlan bare{.cells = classic.cells};
    for (Cell& cell : bare.cells) {
      if (cell.ground == Ground::house || cell.ground == Ground::door)
        cell = {.ground = Ground::floor, .food = in_the_pen};
    }
    MazeFile file = checked(write_native_maze(bare));
    furnish(file);
    EXPECT_TRUE(file.plan.cells == classic.cells) << write_native_maze(file.plan);
    EXPECT_EQ(file.plan.ghosts.size(), 4U);
    for (const Start& ghost : file.plan.ghosts) EXPECT_LE(squared_distance(ghost.tile, {13, 14}), 10);
  }
}

TEST(Furnishing, EmptiesAClosedRoomButNotAPartOfTheMazeThatIsCutOff) {
  const auto furnished = [](std::string_view lower_part) {
    MazeFile file = checked(concat("#######\n#.....#\n#.###.#\n#.....#\n#######\n", lower_part, "#######\n"));
    furnish(file);
    return file;
  };
  EXPECT_THAT(problems_of(furnished("##...##\n")), ElementsAre("1:1 warning closed rooms lose their dots, 3 in all"));
  EXPECT_THAT(problems_of(furnished("#...###\n#.#.###\n")), testing::Contains(HasSubstr("error unreachable dot")));
}

TEST(Furnishing, LeavesAMazeWithItsStartsAlone) {
  MazeFile file = checked("#######\n#P...G#\n#.###.#\n#.....#\n#######\n");
  const MazePlan before = file.plan;
  furnish(file);
  EXPECT_EQ(file.plan, before);
}

TEST(Furnishing, KeepsAnyMazePlayableAndItsCorridorsAsTheyWere) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    MazePlan bare = without_flaws(wild_maze(random)->plan());
    bare.player.reset();
    bare.ghosts.clear();
    MazeFile file = checked(write_native_maze(bare));
    RC_PRE(!file.has_errors());
    const Maze before(file.plan);
    furnish(file);
    RC_LOG() << write_native_maze(bare) << write_native_maze(file.plan);
    RC_ASSERT(!checked(write_native_maze(file.plan)).has_errors());
    const Maze after(file.plan);
    after.for_each_tile([&](Tile tile) { RC_ASSERT(after.reachable(tile) == before.reachable(tile)); });
    RC_ASSERT(file.plan.count(Food::energizer) == bare.count(Food::energizer));
  }));
}

}  // namespace wakka
