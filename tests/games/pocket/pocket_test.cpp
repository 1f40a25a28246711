#include <rapidcheck.h>

#include "maze/files/built_in.hpp"
#include "support/support.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka::pocket {
namespace {

State& state_of(Game& game) { return game.match<Match<Rules>>().state; }

}  // namespace

TEST(Pocket, TheFourMazesComeInTheirOrder) {
  std::string order;
  for (int level = 1; level <= 22; ++level) {
    const Game game({.game = "pocket", .level = level});
    order += concat(1 + (std::ranges::find(own_mazes, game.maze(), built_in_maze) - own_mazes.begin()));
  }
  EXPECT_EQ(order, "1122233334444333344443");
}

TEST(Pocket, EachMazeHasOneOrTwoPairsOfSlowTunnels) {
  for (const std::string_view name : own_mazes) {
    const Board board(built_in_maze(name), {});
    EXPECT_THAT(board.mouths.size(), testing::AnyOf(2U, 4U));
    for (const Board::Mouth& mouth : board.mouths) EXPECT_TRUE((*board.maze)[mouth.tile].slow);
  }
}

TEST(Pocket, NoFigureEverLeavesTheGrid) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, bool slow) {
    Game game({.game = "pocket",
               .level = *rc::gen::inRange(1, 16),
               .seed = seed,
               .options = {{"slow", slow ? "true" : "false"}}});
    Game rehearsal = game;
    for (const Input input : play_with(rehearsal, "greedy", 700)) {
      game.step(input);
      RC_ASSERT(game.broken_invariant().empty());
    }
  }));
}

TEST(Pocket, EyesGetHomeFromEveryTile) {
  for (const int level : {1, 3, 6, 10}) {
    const Game start({.game = "pocket", .level = level});
    start.maze()->for_each_tile([&](Tile tile) {
      if (!start.maze()->reachable(tile)) return;
      Game game = start;
      State& state = state_of(game);
      state.ghosts[0].mode = GhostMode::waiting;
      state.ghosts[1] = {.mover = standing_on(tile, Direction::left), .mode = GhostMode::returning};
      while (is_eyes(state.ghosts[1].mode) && game.tick() < 200) {
        state.round.life_ticks = -10;
        game.step(Input::none);
      }
      EXPECT_EQ(state.ghosts[1].mode, GhostMode::leaving) << tile;
    });
  }
}

TEST(Pocket, AGhostRulesOutTurnsAwayFromThePlayerAndAScaredOneTurnsTowardsHer) {
  const Board board(draw_maze("#####\n#P..#\n#.G.#\n#...#\n#####"), {});
  Ghost ghost{.mover = standing_on({2, 2}, Direction::right)};
  EXPECT_EQ(ways_open_to(ghost, board, {1, 1}), Directions(Direction::right, Direction::up));
  ghost.scared = true;
  EXPECT_EQ(ways_open_to(ghost, board, {1, 1}), Directions(Direction::right, Direction::down));
}

TEST(Pocket, AGhostTakesACornerAnywayAndTurnsRoundInADeadEnd) {
  const Board board(draw_maze("#####\n#P..#\n###.#\n###G#\n#####"), {});
  EXPECT_EQ(ways_open_to({.mover = standing_on({3, 1}, Direction::right)}, board, {1, 1}), Directions(Direction::down));
  EXPECT_EQ(ways_open_to({.mover = standing_on({3, 3}, Direction::down)}, board, {1, 1}), Directions(Direction::up));
}

TEST(Pocket, AChangeOfSpeedWaitsForTheNextBoundary) {
  Game game({.game = "pocket"});
  game.step(Input::none);
  Ghost& ghost = state_of(game).ghosts[0];
  const Gait before = ghost.mover.gait;
  ghost.scared = true;
  while (!ghost.mover.on_boundary()) game.step(Input::none);
  EXPECT_EQ(ghost.mover.gait, before);
  game.step(Input::none);
  EXPECT_EQ(ghost.mover.gait, Gait::slow);
}

TEST(Pocket, FruitComesInThroughATunnelAndLeavesByOneAfterFifteenSeconds) {
  Game game({.game = "pocket",
             .mazes = {draw_maze("#########\n_.......t\n#.#######\n#P......#\n#########\n####_####\n#########")},
             .seed = 4});
  State& state = state_of(game);
  while (!game.step(Input::right).has(Event::fruit_appeared) && game.tick() < 100) {
  }
  EXPECT_FALSE(game.maze()->contains(state.fruit.mover.tile));
  const std::int64_t came = game.tick();
  while (state.fruit.present && game.tick() < 1000) {
    state.player = standing_on({4, 5}, Direction::up);  // Walled in, out of its way.
    game.step(Input::none);
  }
  EXPECT_FALSE(game.maze()->contains(state.fruit.mover.tile));
  EXPECT_NEAR(static_cast<double>(game.tick() - came), 340, 40);
}

TEST(Pocket, TheSlowDeviceKeepsThePaceWithHalfTheTicks) {
  Game usual({.game = "pocket"});
  Game slow({.game = "pocket", .options = {{"slow", "true"}}});
  for (int tick = 0; tick < 40; ++tick) {
    usual.step(Input::up);
    usual.step(Input::up);
    slow.step(Input::up);
  }
  EXPECT_EQ(slow.fingerprint(), usual.fingerprint());
  EXPECT_EQ(slow.duration(), 2 * usual.duration());
}

TEST(Pocket, TheDisplayGlidesBetweenTicksAndFollowsThePlayerOnAPhone) {
  Game game({.game = "pocket", .options = {{"screen", "128x128"}}});
  const int before = game.cast().player().spot.x;
  game.step(Input::left);
  Scene scene;
  game.describe(scene, game.duration() / 2);
  EXPECT_EQ(scene.cast.player().spot.x, (before + game.cast().player().spot.x) / 2);
  Image image;
  const Camera camera = ScenePainter().paint(image, scene);
  EXPECT_EQ(size_of(image), (Size{128, 128}));
  EXPECT_EQ(camera.pixel_at(scene.cast.player().spot).x, 64);
}

}  // namespace wakka::pocket
