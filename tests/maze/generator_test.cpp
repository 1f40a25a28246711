#include "core/fields.hpp"
#include "maze/check.hpp"
#include "maze/formats/formats.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

void expect_well_made(const MazePlan& plan) {
  MazeFile file = as_maze_file(plan);
  check(file);
  ASSERT_THAT(file.problems, IsEmpty()) << plan.name;
  const Maze maze(plan);
  int faults = 0;
  int tunnels = 0;
  maze.for_each_tile([&](Tile tile) {
    const auto open = [&](Tile at) { return maze.contains(at) && maze.reachable(at); };
    faults += maze[tile] != maze[{maze.width() - 1 - tile.x, tile.y}] ? 1 : 0;
    faults += open(tile) && maze.exits(tile).size() < 2 ? 1 : 0;
    faults += open(tile) && open(tile + Tile{1, 0}) && open(tile + Tile{0, 1}) && open(tile + Tile{1, 1}) ? 1 : 0;
    tunnels += tile.x == 0 && open(tile) ? 1 : 0;
  });
  EXPECT_EQ(faults, 0) << plan.name << ": lopsided, a dead end or a wide corridor";
  EXPECT_GT(tunnels, 0);
  EXPECT_EQ(plan.count(Food::energizer), 4);
}

}  // namespace

TEST(Generator, AThousandSeedsGiveSymmetricMazesWithoutDeadEnds) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) expect_well_made(generate_maze(seed));
}

TEST(Generator, WorksAtEverySize) {
  for (int side = min_generated_side; side <= max_maze_side; ++side)
    expect_well_made(generate_maze(1, side, 18 + side * 7 % 111));
  for (const int side : {18, 19, 128}) expect_well_made(generate_maze(2, side, side));
  EXPECT_THROW(generate_maze(0, 17, 31), UsageError);
  EXPECT_THROW(generate_maze(0, 28, 129), UsageError);
}

TEST(Generator, NeverChangesWhatASeedGivesBecauseReplaysRestOnIt) {
  Hasher hasher;
  for (int level = 1; level <= 100; ++level) hasher(write_native_maze(generate_level_maze(7, level)));
  EXPECT_EQ(hexadecimal(hasher.hash(), 16), "99ed9be12d369798");
}

TEST(Generator, NeverChangesWhatASizeGivesBecauseLinksRestOnIt) {
  Hasher hasher;
  for (int side = min_generated_side; side <= max_maze_side; side += 5)
    hasher(write_native_maze(generate_maze(7, side, 18 + side * 7 % 111)));
  EXPECT_EQ(hexadecimal(hasher.hash(), 16), "11ac95d944dbf829");
}

}  // namespace wakka
