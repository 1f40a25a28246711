#include <rapidcheck.h>

#include <set>

#include "games/trail/choosing.hpp"
#include "play/steering.hpp"
#include "support/support.hpp"

namespace wakka::trail {

class Trail : public testing::Test {
 protected:
  Match<Rules>& match() { return game.match<Match<Rules>>(); }
  State& state() { return match().state; }
  const Maze& maze() { return match().maze(); }

  /// The ghosts wait for good, far from anyone, and the food never runs out.
  void step_alone(Input input) {
    state().round.life_ticks = 0;
    state().food.refill(maze());
    state().round.food_left = maze().food_count();
    for (Ghost& ghost : state().ghosts) ghost = {.mode = GhostMode::returning};
    game.step(input);
  }

  void on(std::string_view drawing) { game = Game({.game = "trail", .mazes = {draw_maze(drawing)}}); }

  Game game{{.game = "trail"}};
};

TEST_F(Trail, TheFieldIs9By11WithFourGhostsAndFourBonusDots) {
  EXPECT_EQ(Tile(maze().width(), maze().height()), Tile(9, 11));
  EXPECT_EQ(game.cast().ghosts().size(), 4U);
  EXPECT_EQ(maze().plan().count(Food::energizer), 4);
}

TEST_F(Trail, TheScentLeadsToThePlayerFromEveryVisitedCellHoweverLongTheLevel) {
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    game.restart(seed);
    Random random(seed);
    // As if he had been walking for days.
    state().history[state().player.cell].scent = *rc::gen::element<std::uint64_t>(1, 250, 65'530, 0xFFFF'FFF0);
    for (int turns = *rc::gen::inRange(0, 400); turns > 0; --turns) {
      const Input input = push(static_cast<Direction>(random.below(4)));
      for (int ticks = random.between(1, 30); ticks > 0; --ticks) step_alone(input);
    }
    for (int tick = 0; tick < 20; ++tick) step_alone(Input::none);
    maze().for_each_tile([&](Tile cell) {
      if (state().history[cell].scent == 0) return;
      for (int steps = 0; cell != state().player.cell; ++steps) {
        RC_ASSERT(steps < 99);
        cell = maze().neighbour(cell, follow_scent(state().history, maze(), cell, maze().exits(cell)).value());
      }
    });
  }));
}

TEST_F(Trail, AnExploringGhostCoversTheField) {
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    game.restart(seed);
    Mover& ghost = state().ghosts[0].mover;
    std::set<int> seen;
    for (int step = 0; step < 1500; ++step) {
      const Directions exits = maze().exits(ghost.cell);
      ghost.heading = is_turning(exits) ? explore(state().history, maze(), ghost.cell, exits, 0, state().random)
                                        : exits.onward(ghost.heading).first();
      ghost.cell = ghost.cell.moved(ghost.heading);
      ++state().history[ghost.cell].visits[0];
      seen.insert(ghost.cell.y * 9 + ghost.cell.x);
    }
    RC_ASSERT(seen.size() == 99U);
  }));
}

TEST_F(Trail, AClickedPathIsAShortestOneAndThePlayerStopsAtItsEnd) {
  // Shortest distances by relaxation, which shares nothing with the flood.
  Grid<int> steps(9, 11, 999);
  steps[state().player.cell] = 0;
  for (int round = 0; round < 99; ++round) {
    maze().for_each_tile([&](Tile cell) {
      for (const Direction way : all_directions) {
        if (maze().exits(cell).has(way)) steps[cell] = std::min(steps[cell], steps[cell.moved(way)] + 1);
      }
    });
  }
  steps.for_each_tile([&](Tile goal) {
    game.restart(0);
    step_alone(Input::none);  // No ghost is in the way.
    Steering steering;
    steering.go_to(game, centre_of(goal));
    steering.go_to(game, centre_of({11, 0}));  // Well outside the field: changes nothing.
    for (int tick = 0; tick < 500; ++tick) step_alone(steering.next(game, true));
    EXPECT_EQ(game.cast().player().spot, centre_of(goal));
    EXPECT_EQ(state().history[goal].scent, static_cast<std::uint64_t>(steps[goal]) + 1)
        << "one scent number for each cell walked";
  });
}

TEST_F(Trail, GhostsDrawNothingInACorridorAndTurnRoundInADeadEnd) {
  on("#######\n#G...P#\n#######");
  const Random before = state().random;
  state().ghosts[0].mover = {{3, 1}, 0, Direction::left};
  EXPECT_EQ(choose_way(state(), maze(), 0), Direction::left);
  state().ghosts[0].mover.cell = {1, 1};
  EXPECT_EQ(choose_way(state(), maze(), 0), Direction::right);
  EXPECT_EQ(state().random, before);
}

TEST_F(Trail, GreedyGhostsGoTowardsThePlayerAndFleeingOnesAway) {
  on("#####\n#P..#\n#.G.#\n#...#\n#####");
  for (const bool fleeing : {false, true}) {
    state().ghosts[0].fleeing = fleeing;
    Directions taken;
    for (int turn = 0; turn < 50; ++turn) taken.add(choose_greedily(state(), maze(), state().ghosts[0]).value());
    EXPECT_EQ(taken,
              fleeing ? Directions(Direction::right, Direction::down) : Directions(Direction::left, Direction::up));
  }
}

TEST_F(Trail, TheScentIsUsedMoreOnEachLevelAndNeverWhileFleeing) {
  on("#####\n#.P.#\n#.G.#\n#...#\n#####");
  const auto percent_by_scent = [&](int level, bool fleeing) {
    state().round.level = level;
    state().ghosts[0].fleeing = fleeing;
    int count = 0;
    for (int turn = 0; turn < 10'000; ++turn) {
      choose_way(state(), maze(), 0);
      count += state().ghosts[0].last_method == Method::scent ? 1 : 0;
    }
    return count / 100.0;
  };
  EXPECT_NEAR(percent_by_scent(1, false), 10, 1.5);
  EXPECT_NEAR(percent_by_scent(50, false), 90, 1.5);
  EXPECT_EQ(percent_by_scent(9, true), 0);
}

TEST_F(Trail, ACaughtGhostScores200AndGoesHome) {
  on("############\n#Po.......G#\n#.##########\n############");
  state().ghosts[0] = {.mover = {{5, 1}, 0, Direction::left}, .mode = GhostMode::roaming};
  while (!game.step(Input::right).has(Event::ghost_eaten) && game.tick() < 100) {
  }
  EXPECT_EQ(state().round.popup_points, 200);
  while (is_eyes(state().ghosts[0].mode) && game.tick() < 300) game.step(Input::none);
  EXPECT_EQ(tile_under(game.cast().ghosts()[0].spot), Tile(10, 1));
}

}  // namespace wakka::trail
