// The contract's part for house rules: what each must do in every game.

#include <set>

#include "agents/bots/bot.hpp"
#include "games/conditions.hpp"
#include "games/house.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/setup_text.hpp"
#include "support/allocations.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {

class EveryGamesHouseRules : public testing::TestWithParam<const GameInfo*> {
 protected:
  static wakka::Setup setup_with(std::string_view assignments, std::uint64_t seed = 1) {
    wakka::Setup setup{.game = std::string(GetParam()->name), .endless_lives = true, .seed = seed};
    for (const std::string_view assignment : words_of(assignments)) setup.set(assignment);
    return setup;
  }
  static int cells(int count) { return count * GetParam()->ticks_per_cell; }

  /// How far a lone explorer goes in a tick, in spots, while it is out of the house and of any tunnel.
  static double speed_at(int percent) {
    double spots = 0;
    int ticks = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Game game(setup_with(concat("ghosts=1 mind_1=explorer ghost_speed=", percent), seed));
      while (game.tick() < cells(150)) {
        const Figure before = game.cast().ghosts()[0];
        const bool was_playing = game.status().playing;
        if (!game.step(Input::none).empty() || !was_playing || before.indoors) continue;
        const Spot step = game.cast().ghosts()[0].spot - before.spot;
        const Tile cell = game.maze()->nearest_cell(before.tile);
        if (std::abs(step.x) + std::abs(step.y) > 2 * spots_per_cell || (*game.maze())[cell].slow) continue;
        spots += std::abs(step.x) + std::abs(step.y);
        ++ticks;
      }
    }
    return spots / ticks;
  }

  /// Of the first energizer, with a ghost that never comes near enough to be eaten.
  static int fright_ticks_at(int percent) {
    wakka::Setup setup = setup_with(concat("ghost_speed=0 fright=", percent));
    setup.mazes = {draw_maze("###############\n#oP#.....#..G.#\n##.#.###.#.##.#\n##............#\n###############\n")};
    Game game(setup);
    while (!game.step(Input::left).has(Event::energizer_eaten)) {
    }
    int ticks = 0;
    for (; game.cast().ghosts()[0].edible; ++ticks) game.step(Input::left);
    return ticks;
  }
};

INSTANTIATE_TEST_SUITE_P(All, EveryGamesHouseRules, testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& game) { return std::string(game.param->name); });

TEST_P(EveryGamesHouseRules, AtTheirDefaultsChangeNeitherTheGameNorItsFile) {
  Game usual(setup_with(""));
  Game spelt_out(all_presets().front().applied_to(setup_with("")));
  for (const Input input : play_with(usual, "greedy", cells(600))) spelt_out.step(input);
  EXPECT_EQ(spelt_out.save(), usual.save());
  EXPECT_EQ(setup_to_text(spelt_out.setup()), setup_to_text(usual.setup()));
  EXPECT_EQ(conditions_of(spelt_out.setup()), "endless lives");
}

TEST_P(EveryGamesHouseRules, LimitTheGhosts) {
  for (std::size_t most = 0; most <= max_ghosts; ++most) {
    Game game(setup_with(concat("ghosts=", most)));
    play_with(game, "random", cells(500));
    EXPECT_EQ(game.cast().ghosts().size(), std::min(most, GetParam()->most_ghosts()));
    EXPECT_EQ(game.counters().deaths > 0, most > 0);
  }
}

TEST_P(EveryGamesHouseRules, LetEveryGhostThatIsLeftOutOfTheHouse) {
  for (std::size_t most = 1; most < GetParam()->most_ghosts(); ++most) {
    Game game(setup_with(concat("ghosts=", most)));
    const auto bot = make_bot(game, {"greedy"});
    while (game.cast().ghosts().back().indoors && game.tick() < cells(300)) game.step(bot->choose(game));
    EXPECT_FALSE(game.cast().ghosts().back().indoors) << most;
  }
}

TEST_P(EveryGamesHouseRules, ScaleTheGhostsSpeed) {
  const double usual = speed_at(100);
  for (const int percent : {20, 50, 150}) EXPECT_NEAR(100 * speed_at(percent) / usual, percent, 3 + percent / 15.0);
  EXPECT_GT(speed_at(1), 0);
}

TEST_P(EveryGamesHouseRules, AtNoSpeedKeepEveryGhostWhereItStarts) {
  Game game(setup_with("ghost_speed=0 fright=0"));
  const Cast start = game.cast();
  const auto bot = make_bot(game, {"random"});
  while (game.tick() < cells(400)) {
    game.step(bot->choose(game));
    const Cast now = game.cast();
    ASSERT_TRUE(std::ranges::equal(now.ghosts(), start.ghosts(), {}, &Figure::spot, &Figure::spot)) << game.tick();
  }
}

TEST_P(EveryGamesHouseRules, ScaleTheFright) {
  const int usual = fright_ticks_at(100);
  EXPECT_EQ(fright_ticks_at(0), 0);
  for (const int percent : {50, 400}) EXPECT_NEAR(fright_ticks_at(percent), usual * percent / 100.0, 4);
}

TEST_P(EveryGamesHouseRules, StartThePlayerWhereTheSeedSaysAndAwayFromTheGhosts) {
  std::set<std::pair<int, int>> starts;
  Game game(setup_with("start=random"));
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    game.restart(seed);
    const Cast cast = game.cast();
    starts.emplace(cast.player().tile.x, cast.player().tile.y);
    EXPECT_EQ(game.save(), Game(setup_with("start=random", seed)).save());
    EXPECT_TRUE(game.maze()->reachable(cast.player().tile));
    for (const Figure& ghost : cast.ghosts()) EXPECT_GE(squared_distance(ghost.tile, cast.player().tile), 4 * 4);
  }
  EXPECT_GT(starts.size(), 20U);
}

TEST_P(EveryGamesHouseRules, LeaveEveryBoardClearableFromARandomStart) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game(setup_with("start=random ghosts=0", seed));
    play_with(game, "greedy", cells(1500));
    EXPECT_GT(game.counters().levels_cleared, 0) << seed;
  }
}

TEST_P(EveryGamesHouseRules, BreakNoInvariantInAnyMazeAndCanAlwaysBeStudied) {
  Random random(35);
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    wakka::Setup setup = with_any_house_rules(setup_with("", seed), random);
    setup.level = seed % 10 == 0 ? 256 : random.between(1, 25);
    if (seed % 3 == 1) setup.mazes = {wild_maze(random)};
    SCOPED_TRACE(setup_to_text(setup));
    Game game(setup);
    const auto bot = make_bot(game, {seed % 2 == 0 ? "greedy" : "random"});
    while (game.tick() < cells(250)) {
      const Events events = game.step(bot->choose(game));
      ASSERT_EQ(game.broken_invariant(), "") << "tick " << game.tick();
      if (events.has(Event::caught)) {
        ASSERT_LT(game.catcher(), game.cast().ghosts().size());
        ASSERT_NE(game.explain(game.catcher()).activity.past, "");
      }
      const auto gauges = game.visit([](const auto& match) { return match.rules->gauges(match.state); });
      ASSERT_LE(std::ranges::max(gauges), 100);
      if (game.tick() % cells(50) != 0) continue;
      Scene scene;
      game.present(scene);
      game.study(scene, {~0U});
      for (const Readout& readout : scene.readouts) ASSERT_TRUE(readout.parts.empty() || readout.length() > 0);
    }
  }
}

TEST_P(EveryGamesHouseRules, BreakNoInvariantWithSeveralSeats) {
  Random random(37);
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    wakka::Setup solo = with_any_house_rules(setup_with("", seed), random);
    solo.set(concat("ghosts=", random.between(1, 4)));
    solo.endless_lives = false;
    for (const wakka::Setup& setup : with_several_seats(solo)) {
      Game game(setup);
      Game loaded = game;
      play_at_random(game, cells(200));
      loaded.load(game.save());
      for (const Inputs inputs : play_at_random(game, cells(200))) loaded.step(inputs);
      ASSERT_EQ(game.broken_invariant(), "");
      ASSERT_EQ(loaded.save(), game.save());
    }
  }
}

TEST_P(EveryGamesHouseRules, HoldInACopyASavedStateARestartAndAReplay) {
  Random random(36);
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    const wakka::Setup setup = with_any_house_rules(setup_with("", seed), random);
    Game game(setup);
    std::vector<Input> inputs = play_with(game, "greedy", random.between(0, cells(500)));
    Game copy = game;
    Game loaded(setup);
    loaded.load(game.save());
    Game restarted = game;
    restarted.restart(seed);
    for (const Input input : inputs) restarted.step(input);
    for (const Input input : play_with(game, "random", cells(100))) {
      for (Game* other : {&copy, &loaded, &restarted}) other->step(input);
      inputs.push_back(input);
    }
    for (const Game* other : {&copy, &loaded, &restarted}) ASSERT_EQ(other->save(), game.save());
    const Replay replay = decode_replay(encode_replay(setup, as_inputs(inputs)), "");
    ASSERT_EQ(play_again(replay, "").fingerprint(), game.fingerprint());
  }
}

TEST_P(EveryGamesHouseRules, LeaveAStepAllocatingNothing) {
  const Game start(setup_with("start=random ghost_speed=80 mind_1=scent mind_2=chomper mind_3=pocket mind_4=inky"));
  Game rehearsal = start;
  const std::vector<Input> inputs = play_with(rehearsal, "greedy", cells(2000));
  ASSERT_GE(rehearsal.counters().levels_cleared, 1);
  Game game = start;
  const std::size_t before = allocations_so_far();
  for (const Input input : inputs) game.step(input);
  EXPECT_EQ(allocations_so_far(), before);
}

TEST_P(EveryGamesHouseRules, AreRefusedOutOfRange) {
  const auto error_for = [](std::string_view assignment) { return error_of([&] { Game{setup_with(assignment)}; }); };
  EXPECT_EQ(error_for("ghosts=5"), "ghosts must be from 0 to 4, not '5'");
  EXPECT_EQ(error_for("ghost_speed=151"), "ghost_speed must be from 0 to 150, not '151'");
  EXPECT_EQ(error_for("fright=-1"), "fright must be from 0 to 400, not '-1'");
  EXPECT_EQ(error_for("start=corner"), "start must be usual or random, not 'corner'");
  EXPECT_THAT(error_for("mind_2=hunter"), HasSubstr("mind_2 must be own, blinky"));
  EXPECT_EQ(Game(setup_with("Ghost_Speed=50%")).setup().options.at("ghost_speed"), "50");
}

TEST_P(EveryGamesHouseRules, AreNamedAsAPresetOrOneByOne) {
  const wakka::Setup usual{.game = std::string(GetParam()->name)};
  for (const Preset& preset : all_presets()) EXPECT_EQ(preset_of(preset.applied_to(usual)), &preset);
  EXPECT_EQ(conditions_of(all_presets()[2].applied_to(usual)), "all stars");
  EXPECT_EQ(conditions_of(setup_with("ghosts=1 ghost_speed=50 fright=0 start=random mind_1=scent mind_2=inky")),
            "endless lives, 1 ghost, ghost speed 50%, fright 0%, random start, minds: Scent");
  EXPECT_THAT(conditions_of(setup_with("mind_2=inky")), HasSubstr("minds: its own/Inky"));
  EXPECT_EQ(has_house_rules(setup_with("ghosts=2 mind_3=inky")), GetParam()->most_ghosts() > 2);
}

}  // namespace wakka
