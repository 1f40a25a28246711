#include "agents/bots/bot.hpp"
#include "maze/check.hpp"
#include "maze/embedded.hpp"
#include "maze/formats/native.hpp"
#include "maze/reading.hpp"
#include "support/support.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

/// Rooms, dead ends, doors, zones, tunnels on both axes and starts anywhere, kept only if the check passes it.
MazePtr wild_maze(Random& random) {
  while (true) {
    MazePlan plan{.cells = {random.between(2, 12), random.between(1, 12)}, .thin_walls = random.percent(25)};
    for (Cell& cell : plan.cells) {
      const int kind = random.below(20);
      if (kind < 12)
        cell = {Ground::floor, kind < 3 ? Food::energizer : Food::dot, random.percent(10), random.percent(15)};
      if (kind == 12 || kind == 13) cell.ground = kind == 12 ? Ground::door : Ground::house;
      if (plan.thin_walls && random.percent(30)) cell.fences.add(static_cast<Direction>(random.below(4)));
    }
    const auto anywhere = [&] {
      return Start{{random.below(plan.width()), random.below(plan.height())}, random.percent(20)};
    };
    plan.player = anywhere();
    for (int ghosts = random.below(6); ghosts > 0; --ghosts) plan.ghosts.push_back(anywhere());
    MazeFile file = as_maze_file(plan);
    file.lenient = true;
    check(file);
    if (!file.has_errors()) return std::make_shared<Maze>(file.plan);
  }
}

}  // namespace

TEST(AnyMaze, ThatPassesTheCheckPlaysInEveryGameAndEyesGetHome) {
  Random random(5);
  int eyes_seen = 0;
  for (int round = 0; round < amount("WAKKA_WILD_MAZES", 120); ++round) {
    const MazePtr maze = round % 8 == 0
                             ? std::make_shared<Maze>(generate_maze(random.next(), random.between(18, 24), 18))
                             : wild_maze(random);
    for (const GameInfo* info : all_games()) {
      Game game({.game = std::string(info->name),
                 .mazes = {maze},
                 .level = random.between(1, 6),
                 .endless_lives = true,
                 .seed = random.next()});
      const auto bot = make_bot(game, {round % 2 == 0 ? "greedy" : "random"});
      const int longest_way_home = info->ticks_per_cell * (game.maze()->width() + 4) * (game.maze()->height() + 4) / 2;
      std::array<int, max_ghosts> travelled{};
      std::array<Spot, max_ghosts> last{};
      while (game.tick() < 2000) {
        game.step(bot->choose(game));
        ASSERT_EQ(game.broken_invariant(), "") << info->name << " round " << round << " tick " << game.tick();
        const Cast cast = game.cast();
        for (const Figure& ghost : cast.ghosts()) {
          int& ticks = travelled[ghost.number];
          ticks = ghost.look == Look::eyes
                      ? ticks + (std::exchange(last[ghost.number], ghost.spot) != ghost.spot ? 1 : 0)
                      : 0;
          eyes_seen += ticks == 1 ? 1 : 0;
          ASSERT_LT(ticks, longest_way_home) << info->name << " round " << round;
        }
      }
    }
  }
  EXPECT_GT(eyes_seen, 100);
}

TEST(AnyMaze, ComesBackTheSameFromItsFileAndFromAReplay) {
  Random random(7);
  for (int round = 0; round < 10 * amount("WAKKA_WILD_MAZES", 120); ++round) {
    const MazePtr maze = wild_maze(random);
    const std::string text = write_native_maze(maze->plan());
    const MazePtr again = maze_from_line(maze_as_line(*maze));
    ASSERT_EQ(again->food_tiles(), maze->food_tiles()) << text;
    maze->for_each_tile([&](Tile tile) { ASSERT_EQ(again->ghost_exits(tile), maze->ghost_exits(tile)) << text; });
    ASSERT_EQ(parse_maze(text, "unnamed").plan.cells, again->plan().cells) << text;
  }
}

/// WAKKA_MAZES may name a folder of more mazes to import.
TEST(AnyMaze, GeneratedOrImportedKeepsTheInvariantsOnEveryTick) {
  constexpr int ticks_on_each = 5000;
  const char* folder = std::getenv("WAKKA_MAZES");
  std::vector<MazePtr> imported;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(folder == nullptr ? source_path("assets/mazes") : folder)) {
    if (!entry.is_regular_file()) continue;
    if (const MazeFile file = load_maze(entry.path()); !file.has_errors()) imported.push_back(playable(file, ""));
  }
  ASSERT_FALSE(imported.empty());
  RecordProperty("imported", static_cast<int>(imported.size()));
  Random random(6);
  for (int round = 0; round < amount("WAKKA_TICKS", 10'000) / ticks_on_each; ++round) {
    const MazePtr maze =
        round % 2 == 0
            ? imported[static_cast<std::size_t>(round / 2) % imported.size()]
            : std::make_shared<Maze>(generate_maze(random.next(), random.between(18, 48), random.between(18, 48)));
    for (const GameInfo* info : all_games()) {
      Game game({.game = std::string(info->name),
                 .mazes = {maze},
                 .level = random.between(1, 22),
                 .endless_lives = true,
                 .seed = random.next()});
      const auto bot = make_bot(game, {random.percent(50) ? "greedy" : "random"});
      while (game.tick() < ticks_on_each) {
        game.step(bot->choose(game));
        ASSERT_EQ(game.broken_invariant(), "") << info->name << " on " << maze->plan().name << ", round " << round;
      }
    }
  }
}

TEST(AnyMaze, RandomGivesANewOneOnEveryLevelReproducibly) {
  const auto maze_of = [](std::uint64_t seed, int level) {
    return Game({.random_mazes = true, .level = level, .seed = seed}).maze()->plan();
  };
  Game game({.random_mazes = true, .endless_lives = true, .seed = 8});
  while (game.status().level == 1) play_with(game, "greedy", 100);
  EXPECT_EQ(game.maze()->plan(), maze_of(8, 2));
  EXPECT_NE(maze_of(8, 1), maze_of(8, 2));
  EXPECT_NE(maze_of(8, 1), maze_of(9, 1));
}

TEST(AnyMaze, LargerThanTheScreenScrollsWithThePlayer) {
  const MazePtr maze = std::make_shared<Maze>(generate_maze(1, 96, 96));
  for (const GameInfo* info : all_games()) {
    Scene scene;
    Game({.game = std::string(info->name), .mazes = {maze}}).describe(scene);
    Image image;
    const Camera camera = ScenePainter().paint(image, scene);
    EXPECT_LT(image.width(), 96 * camera.cell.width);
    EXPECT_TRUE(camera.field.grown(-40).contains(camera.pixel_at(scene.cast.player().spot))) << info->name;
  }
}

}  // namespace wakka
