#include "agents/learning/environment.hpp"
#include "core/fields.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

/// All that a step can change, but for which way the player's face is turned.
std::uint64_t outcome_of(const Game& game) {
  Hasher hasher;
  hasher(game.tick(), game.status().score, game.status().lives, game.food());
  const Cast cast = game.cast();
  for (const Figure& figure : cast.all()) hasher(figure.spot);
  return hasher.hash();
}

struct MaskTally {
  int forbidden = 0;
  int allowed = 0;
};

/// Plays at random, and tries every action in every state.
MaskTally try_every_action(const TaskOptions& options, int steps, Random& random) {
  const auto task = std::make_shared<const Task>(options);
  Environment environment(task);
  Environment trial(task);
  const auto outcome_after = [&](Input action) {
    trial.restore(environment.game(), environment.episode(), {});
    trial.step(action);
    return outcome_of(trial.game().game);
  };

  MaskTally tally;
  Input action = Input::none;
  environment.reset(random.next(), {});
  for (int step = 0; step < steps && !testing::Test::HasFailure(); ++step) {
    const Directions allowed = environment.allowed();
    const std::uint64_t at_rest = outcome_after(Input::none);
    for (const Direction way : all_directions) {
      const bool counts = outcome_after(push(way)) != at_rest;
      const Game& game = environment.game().game;
      EXPECT_TRUE(allowed.has(way) || !counts)
          << way << " in " << game.info().name << " with " << game.setup().options.size() << " options, level "
          << game.status().level << ", skip " << options.frame_skip << ", stickiness " << options.stickiness
          << ", tick " << game.tick();
      ++(allowed.has(way) ? tally.allowed : tally.forbidden);
    }
    if (random.percent(40)) action = static_cast<Input>(random.below(input_count));
    environment.step(action);
    if (environment.episode().ended()) environment.reset({}, {});
  }
  return tally;
}

}  // namespace

TEST(ActionMask, AllowsEveryActionThatMakesADifference) {
  Random random(17);
  std::vector<wakka::Setup> setups = every_kind_of_movement();
  setups.push_back({.options = {{"ghost_speed", "150"}, {"start", "random"}}});
  setups.push_back({.game = "pocket", .options = {{"slow", "true"}, {"start", "random"}}});
  for (const int level : {5, 21, 256}) setups.push_back({.level = level});
  for (const wakka::Setup& setup : setups) {
    for (const int frame_skip : {1, 2, 4, 9, 30}) {
      for (const double stickiness : {0.0, 0.6}) {
        const TaskOptions options{.mazes = {{setup}}, .frame_skip = frame_skip, .stickiness = stickiness};
        try_every_action(options, amount("WAKKA_MASK_STEPS", 1500), random);
      }
    }
  }
}

TEST(ActionMask, DoesSoInAnyMaze) {
  Random random(18);
  for (int round = 0; round < amount("WAKKA_MASK_STEPS", 1500) / 25; ++round) {
    for (wakka::Setup setup : every_kind_of_movement()) {
      setup.mazes = {wild_maze(random)};
      try_every_action({.mazes = {{setup}}, .frame_skip = random.between(1, 6), .stickiness = 0.5 * random.below(2)},
                       150, random);
    }
  }
}

TEST(ActionMask, IsTheSameByTheFastPath) {
  Random random(20);
  for (int round = 0; round < 40; ++round) {
    wakka::Setup setup{.level = round % 8 == 0 ? 256 : 1 + round % 21, .endless_lives = true};
    if (round % 2 == 1) setup.mazes = {wild_maze(random)};
    if (round % 5 == 0) setup.set("fast=true");
    Game game(setup);
    for (int step = 0; step < 2000; ++step) {
      game.hold_for(random_sticks(random).player(), random.between(1, 9));
      const ComingStep coming{random.between(1, 7), random_sticks(random).player(), Directions(Direction::up)};
      const auto& match = game.match<ArcadeMatch>();
      ASSERT_EQ(match.pushes_that_count(coming).bits(),
                arcade::pushes_that_count(match.rules->board(match.state), match.state, coming).bits())
          << round;
    }
  }
}

TEST(ActionMask, ForbidsAQuarterOfAllPushesOrMore) {
  Random random(19);
  for (const GameInfo* game : all_games()) {
    const int frame_skip = game->ticks_per_cell >= 8 ? 4 : 1;
    const MaskTally tally = try_every_action(
        {.mazes = {{{.game = std::string(game->name)}}}, .frame_skip = frame_skip, .stickiness = 0.25}, 3000, random);
    EXPECT_GT(3 * tally.forbidden, tally.allowed) << game->name;
  }
}

}  // namespace wakka
