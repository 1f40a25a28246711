// What a stick does in a ghost's seat.

#include "support/support.hpp"

namespace wakka {

/// The first ghost is seated, and the player stays out of its way.
class SeatedGhost : public testing::TestWithParam<const GameInfo*> {
 protected:
  static Game game_on(std::string_view maze, std::uint64_t seed = 0) {
    return Game({.game = std::string(GetParam()->name), .mazes = {draw_maze(maze)}, .seed = seed, .seated_ghosts = 1});
  }
  static Game crossroads(std::uint64_t seed = 0) {
    return game_on(R"(
#############
######.....##
######.###.##
#G.........##
######.###.##
######.....##
##########.##
#P.........##
#############)",
                   seed);
  }
  static constexpr Tile crossing{6, 3};

  static Inputs pushing(Direction way) {
    Inputs inputs;
    inputs.set(seat_of_ghost(0), push(way));
    return inputs;
  }
  static GhostChoice choice_of(const Game& game) { return game.next_choice(0).value_or(GhostChoice{}); }
  /// Pushes right until the crossing is the next place to choose at.
  static void approach(Game& game) {
    while (choice_of(game).tile != crossing && game.tick() < 1000) game.step(pushing(Direction::right));
    ASSERT_EQ(choice_of(game).ways, Directions(Direction::right, Direction::down, Direction::up));
  }
  static Tile cell_after_the_crossing(Game game, Inputs inputs) {
    while (choice_of(game).tile == crossing && game.tick() < 2000) game.step(inputs);
    return choice_of(game).tile;
  }
};

INSTANTIATE_TEST_SUITE_P(All, SeatedGhost, testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& game) { return std::string(game.param->name); });

TEST_P(SeatedGhost, TakesTheWayPushedOnAnyOneTickWhileItComesUpToAJunction) {
  for (const Direction way : {Direction::up, Direction::right, Direction::down}) {
    Game game = crossroads();
    approach(game);
    int tried = 0;
    for (; choice_of(game).tile == crossing && tried < 100; ++tried) {
      Game tapped = game;
      tapped.step(pushing(way));
      EXPECT_EQ(cell_after_the_crossing(tapped, {}), crossing.moved(way)) << way << " on tick " << tried;
      game.step(pushing(way == Direction::right ? Direction::up : Direction::right));
    }
    EXPECT_GE(tried, game.info().ticks_per_cell);
  }
}

TEST_P(SeatedGhost, GoesStraightOnWhenPushedBack) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game = crossroads(seed);
    approach(game);
    EXPECT_EQ(cell_after_the_crossing(game, pushing(Direction::left)), crossing.moved(Direction::right));
  }
}

TEST_P(SeatedGhost, NeverTurnsBackAtWillOnItsOwnMaze) {
  int choices = 0;
  for (std::uint64_t seed = 0; seed < 400 && choices < 400; ++seed) {
    Game game({.game = std::string(GetParam()->name), .seed = seed, .seated_ghosts = 1});
    Random random(seed);
    // The arcade game's first change of mode, which turns every ghost round, comes on tick 420.
    while (game.tick() < 400 && game.status().playing) {
      const std::optional<GhostChoice> before = game.next_choice(0);
      const Direction back = opposite(choice_of(game).heading);
      if (game.step(pushing(random.percent(50) ? back : static_cast<Direction>(random.below(4)))).has(Event::caught))
        break;
      const std::optional<GhostChoice> after = game.next_choice(0);
      if (!before || !after || before->tile == after->tile) continue;
      ++choices;
      ASSERT_TRUE(before->ways.has(after->heading)) << "seed " << seed << ", tick " << game.tick();
      ASSERT_TRUE(after->heading != back || before->ways.size() == 1 || game.tick() < 20);
    }
  }
  EXPECT_GE(choices, 400);
}

TEST_P(SeatedGhost, IsNoFasterThanByItsOwnRules) {
  // Its own rules take it straight along the corridor too, towards the player.
  const auto ticks_to_the_end = [](Inputs inputs) {
    std::int64_t ticks = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      Game game = game_on(R"(
##################
#G...............#
################.#
################P#
##################)",
                          seed);
      while (game.cast().ghosts()[0].tile.x < 12 && game.tick() < 1000) game.step(inputs);
      ticks += game.tick();
    }
    return ticks;
  };
  EXPECT_EQ(ticks_to_the_end(pushing(Direction::right)), ticks_to_the_end({}));
}

TEST_P(SeatedGhost, ThatTheMazeLacksIsRefused) {
  wakka::Setup setup = crossroads().setup();
  setup.seated_ghosts = 2;
  EXPECT_THAT(error_of([&] { Game{setup}; }), HasSubstr("has 1 ghost in this maze"));
}

TEST(ArcadeSeats, AStickDoesNotOpenTheHouseOrSteerEyes) {
  Game seated(with_ghosts_seated({}));
  Game ordinary({});
  Inputs inputs;
  inputs.set(seat_of_ghost(arcade::clyde), Input::up);
  seated.hold_for(inputs, 200);
  ordinary.hold_for({}, 200);
  EXPECT_TRUE(seated.cast().ghosts()[arcade::clyde].indoors);
  EXPECT_EQ(seated.save(), ordinary.save());

  seated.match<ArcadeMatch>().state.ghosts[arcade::blinky].eyes = arcade::Eyes::returning;
  EXPECT_FALSE(seated.next_choice(arcade::blinky));
}

TEST(ArcadeSeats, AStickTurnsUpWhereTheMachinesGhostsCannot) {
  Game game({.seated_ghosts = 1});
  Inputs inputs;
  inputs.set(seat_of_ghost(arcade::blinky), Input::up);
  game.hold_for(inputs, 30);
  EXPECT_EQ(game.cast().ghosts()[arcade::blinky].tile, Tile(12, 9));
}

}  // namespace wakka
