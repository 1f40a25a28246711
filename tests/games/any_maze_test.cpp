#include "agents/bots/bot.hpp"
#include "maze/files/embedded.hpp"
#include "maze/files/reading.hpp"
#include "maze/formats/formats.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {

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

TEST(AnyMaze, KeepsTheInvariantsWithRandomSticksInEverySeat) {
  Random random(8);
  for (int round = 0; round < amount("WAKKA_WILD_MAZES", 120); ++round) {
    const MazePtr maze = wild_maze(random);
    for (const GameInfo* info : all_games()) {
      Game game(with_ghosts_seated(
          {.game = std::string(info->name), .mazes = {maze}, .endless_lives = true, .seed = random.next()}));
      while (game.tick() < 1500) {
        game.hold_for(random_sticks(random), random.between(1, 1 + info->ticks_per_cell));
        ASSERT_EQ(game.broken_invariant(), "") << info->name << " round " << round << " tick " << game.tick();
      }
    }
  }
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

TEST(AnyMaze, GeneratedOrImportedKeepsTheInvariantsOnEveryTick) {
  constexpr int ticks_on_each = 5000;
  const std::vector<MazePtr> imported = imported_mazes();
  ASSERT_FALSE(imported.empty());
  RecordProperty("imported", static_cast<int>(imported.size()));
  Random random(6);
  for (int round = 0; round < amount("WAKKA_TICKS", 30'000) / ticks_on_each; ++round) {
    const MazePtr maze =
        round % 2 == 0
            ? imported[static_cast<std::size_t>(round / 2) * 7919 % imported.size()]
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
