#include "agents/course/cell_steps.hpp"
#include "agents/course/position_key.hpp"
#include "core/fields.hpp"
#include "maze/formats/formats.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

/// Each kind of movement in its own mazes and in wild ones.
void for_each_game(Random& random, const std::function<void(LoggedGame&)>& play) {
  for (int round = 0; round < amount("WAKKA_COURSE_MAZES", 40); ++round) {
    for (Setup setup : every_kind_of_movement()) {
      if (round >= 4) setup.mazes = {wild_maze(random)};
      setup.level = round % 4 * 5 + 1;
      setup.lives = 5;
      setup.seed = random.next();
      LoggedGame logged{Game(setup)};
      SCOPED_TRACE(testing::Message() << setup.game << ", " << setup.options.size() << " options, round " << round
                                      << '\n'
                                      << write_native_maze(logged.game.maze()->plan()));
      play(logged);
      if (testing::Test::HasFailure()) return;
    }
  }
}

std::optional<Direction> any_of(Directions ways, Random& random) {
  while (!ways.empty()) {
    const auto way = static_cast<Direction>(random.below(4));
    if (ways.has(way)) return way;
  }
  return std::nullopt;
}

Neighbours neighbours_of_player(const Game& game) {
  const auto cells = player_cells(game);
  const auto found = std::ranges::find(cells, cell_of_seat(game, player_seat), &std::pair<Tile, Neighbours>::first);
  EXPECT_NE(found, cells.end());
  return found == cells.end() ? Neighbours{} : found->second;
}

bool starts_again(Events events) { return events.has(Event::caught) || events.has(Event::level_cleared); }

}  // namespace

TEST(CellSteps, LeadToTheNeighbourThatTheMazeNames) {
  Random random(20);
  int steps = 0;
  for_each_game(random, [&](LoggedGame& logged) {
    const Game& game = logged.game;
    for (int step = 0; step < 80 && !game.status().over; ++step) {
      // With Pocket's long strides, a new life can begin one stride into a tunnel.
      if (!game.maze()->contains(game.cast().player().tile)) step_to_cell(logged, Input::none);
      if (!game.maze()->contains(game.cast().player().tile) || game.status().over) continue;
      const Neighbours neighbours = neighbours_of_player(game);
      const Directions ways = ways_of_seat(game, player_seat);
      for (const Direction way : all_directions) ASSERT_EQ(ways.has(way), neighbours[index_of(way)].has_value());
      const std::optional<Direction> way = any_of(ways, random);
      const Figure before = game.cast().player();
      const Events events = step_to_cell(logged, way ? push(*way) : Input::none);
      ASSERT_TRUE(game.status().playing || game.status().over);
      if (!way || starts_again(events)) continue;
      ASSERT_EQ(cell_of_seat(game, player_seat), neighbours[index_of(*way)])
          << *way << " from " << before.spot << ", heading " << before.heading;
      ++steps;
    }
  });
  EXPECT_GT(steps, 5000);
}

TEST(CellSteps, AreOrdinaryTicksAndEndFromAnyMoment) {
  Random random(21);
  for_each_game(random, [&](LoggedGame& logged) {
    logged.game.seat_all_ghosts();
    for (int step = 0; step < 40; ++step) {
      logged.hold(random_sticks(random).player(), random.below(7));
      (step % 2 == 0 ? step_to_cell : step_to_decision)(logged, random_sticks(random));
    }
    Game again(logged.game.setup());
    for (const Inputs inputs : logged.log.inputs()) again.step(inputs);
    EXPECT_EQ(again.save(), logged.game.save());
  });
}

TEST(CellSteps, EndWhereEachBoardIsClearedByItsFirstMove) {
  MazePlan plan = draw_maze("####\n#P.#\n####")->plan();
  plan.player = Start{{2, 1}};
  for (wakka::Setup setup : every_kind_of_movement()) {
    setup.mazes = {std::make_shared<const Maze>(plan)};
    LoggedGame logged{Game(setup)};
    for (int step = 0; step < 6; ++step) step_to_cell(logged, step % 2 == 0 ? Input::left : Input::right);
    EXPECT_GT(logged.game.counters().levels_cleared, 0) << setup.game;
  }
}

TEST(CellSteps, ToADecisionEndAtJunctionsAndDeadEnds) {
  Random random(22);
  for (const GameInfo* info : all_games()) {
    LoggedGame logged{Game({.game = std::string(info->name), .endless_lives = true})};
    for (int step = 0; step < 200; ++step) {
      const Events events = step_to_decision(logged, push(*any_of(ways_of_seat(logged.game, player_seat), random)));
      ASSERT_TRUE(starts_again(events) || ways_of_seat(logged.game, player_seat).size() != 2) << info->name;
    }
  }
}

TEST(PositionKey, IsEqualOnlyWhereTheSameStepAndLuckGiveTheSame) {
  Random random(23);
  int meetings = 0;
  for_each_game(random, [&](LoggedGame& logged) {
    const auto what_follows = [](LoggedGame game) {
      const std::int64_t score = game.game.status().score;
      game.game.redraw_luck(1);
      Hasher hasher;
      for (const Direction way : all_directions) {
        step_to_cell(game, push(way));
        hasher(game.game.status().score - score, game.game.food(), cell_of_seat(game.game, player_seat));
      }
      return hasher.hash();
    };
    std::map<std::uint64_t, std::uint64_t> futures;
    for (int step = 0; step < 120; ++step) {
      if (step % 30 == 0) logged.game.restart(logged.game.seed());
      const std::uint64_t future = what_follows(logged);
      const auto [known, is_new] = futures.emplace(position_key(logged.game), future);
      ASSERT_EQ(known->second, future) << "step " << step;
      meetings += is_new ? 0 : 1;
      step_to_cell(logged, random_sticks(random).player());
    }
  });
  EXPECT_GT(meetings, 2000);
}

}  // namespace wakka
