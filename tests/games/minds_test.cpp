#include <set>

#include "agents/bots/seat_bots.hpp"
#include "agents/coach/review.hpp"
#include "games/minds/all_minds.hpp"
#include "replay/recording/solo.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

const Mind& mind_named(std::string_view name) { return *std::ranges::find(all_minds(), name, &Mind::name); }

Setup with_minds(std::string_view names, Setup setup = {}) { return GhostTeam(names).in(std::move(setup)); }

/// A ghost that comes up to the middle of an open room.
class AMind : public testing::Test {
 protected:
  AMind() { history.reset(maze->width(), maze->height()); }

  Thought thought_of(std::string_view name, Tile player, Direction heading = Direction::left) {
    Cast cast({.heading = heading, .tile = player});
    cast.add({.role = Role::ghost, .tile = {2, 9}});
    cast.add({.role = Role::ghost, .number = 1, .tile = middle});
    const GhostChoice choice{middle, Direction::up, every_direction.without(Direction::down)};
    return mind_named(name).think({*maze, cast, 1, choice, history, random});
  }
  /// Of a thousand tries.
  int times(std::string_view name, Tile player, Direction way) {
    int count = 0;
    for (int done = 0; done < 1000; ++done) count += thought_of(name, player).way == way ? 1 : 0;
    return count;
  }

  MazePtr maze = std::make_shared<Maze>(MazePlan{.cells = {21, 21, Cell{.ground = Ground::floor}}});
  Tile middle{10, 10};
  History history;
  Random random{1};
};

TEST_F(AMind, OfTheArcadeAimsAsItsGhostDoes) {
  EXPECT_EQ(thought_of("blinky", {13, 10}).way, Direction::right);
  EXPECT_EQ(thought_of("pinky", {13, 10}).target, (Tile{9, 10}));
  EXPECT_EQ(thought_of("pinky", {13, 10}).way, Direction::left);
  EXPECT_EQ(thought_of("pinky", {13, 10}, Direction::up).target, (Tile{9, 6}));
  EXPECT_EQ(thought_of("inky", {8, 8}, Direction::right).target, (Tile{18, 7}));
  EXPECT_EQ(thought_of("clyde", {18, 10}).way, Direction::right);
  EXPECT_EQ(thought_of("clyde", {17, 10}).target, (Tile{0, 21}));
}

TEST_F(AMind, OfTrailClimbsTheScentOrElseGoesWhereItHasBeenLeast) {
  history[{10, 9}].visits[1] = history[{11, 10}].visits[1] = 1;
  EXPECT_EQ(times("scent", {20, 10}, Direction::left), 1000);
  history[{10, 9}].scent = 3;
  history[{11, 10}].scent = 4;
  history[{10, 11}].scent = 5;
  EXPECT_EQ(times("scent", {0, 10}, Direction::right), 1000);
  EXPECT_EQ(times("explorer", {20, 10}, Direction::left), 1000);
  history[middle].scent = 5;
  EXPECT_EQ(times("scent", {20, 10}, Direction::left), 1000) << "it would follow the trail backwards";
}

TEST_F(AMind, OfPocketTurnsAtRandomButNeverAway) {
  EXPECT_EQ(times("pocket", {15, 15}, Direction::left), 0);
  EXPECT_NEAR(times("pocket", {15, 15}, Direction::right), 500, 60);
}

TEST_F(AMind, OfChomperMissesATurnAsOftenAsItHesitates) {
  EXPECT_EQ(times("chomper", {15, 10}, Direction::left), 0);
  EXPECT_NEAR(times("chomper", {15, 10}, Direction::right), 600, 60);
}

TEST(Minds, EachPlaysEveryGameInAWayOfItsOwn) {
  for (const GameInfo* info : all_games()) {
    std::set<std::uint64_t> courses;
    for (const std::string_view name : mind_options()[0].names) {
      Game game(with_minds(name, {.game = std::string(info->name), .endless_lives = true}));
      const auto bot = make_bot(game, {"greedy"});
      Hasher course;
      while (game.tick() < std::int64_t{200} * info->ticks_per_cell) {
        game.step(bot->choose(game));
        course(game.fingerprint());
      }
      courses.insert(course.hash());
      EXPECT_TRUE(game.is_solo());
    }
    EXPECT_EQ(courses.size(), 1 + all_minds().size()) << info->name;
  }
}

TEST(Minds, HaveNamesAndBadgesOfTheirOwnAndDrawOnlyIfTheySaySo) {
  for (const Mind& mind : all_minds()) {
    EXPECT_EQ(std::ranges::count(all_minds(), mind.badge, &Mind::badge), 1);
    EXPECT_EQ(std::ranges::count(ghost_bot_names(), mind.name), 1);
    Game game(with_minds(mind.name, {.level = 3, .endless_lives = true}));
    Game other = game;
    other.redraw_luck(99);
    for (const Input input : play_with(game, "greedy", 2000)) other.step(input);
    EXPECT_EQ(other.fingerprint() != game.fingerprint(), mind.has_luck) << mind.name;
    EXPECT_EQ(game.has_luck(), mind.has_luck) << mind.name;
  }
}

TEST(Minds, BlinkysChasesExactlyAsBlinkyDoes) {
  // As Elroy he chases even in scatter.
  const wakka::Setup setup{.mazes = {draw_maze("###########\n#..G......#\n#.###.###.#\n#.........#\n#.###.###.#\n"
                                               "#........P#\n###########\n")},
                           .level = 21,
                           .endless_lives = true};
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Game own(setup);
    own.restart(seed);
    own.match<ArcadeMatch>().state.elroy_stage = 1;
    Game borrowed(with_minds("blinky", own.setup()));
    borrowed.match<ArcadeMatch>().state.elroy_stage = 1;
    const auto bot = make_bot(own, {"random"});
    while (own.counters().deaths == 0 && own.tick() < 290) {
      const Input input = bot->choose(own);
      own.step(input);
      borrowed.step(input);
      ASSERT_EQ(borrowed.fingerprint(), own.fingerprint()) << "seed " << seed << ", tick " << own.tick();
    }
  }
}

TEST(Minds, PlayABranchAsTheyPlayTheGame) {
  Game game(with_minds("scent,explorer,scent,pocket", {.level = 3, .endless_lives = true}));
  play_with(game, "greedy", 500);
  const Game trunk = game;
  ArcadeMatch branch = trunk.match<ArcadeMatch>().branch();
  for (const Input input : play_with(game, "random", 2000)) branch.step(input);
  EXPECT_EQ(hash_of(branch.state), hash_of(game.match<ArcadeMatch>().state));
}

TEST(Minds, RememberEachPlayersOwnBoardWhenTheyTakeTurns) {
  for (const GameInfo* info : all_games()) {
    Game both(with_minds("scent", {.game = std::string(info->name), .seed = 2, .take_turns = true}));
    Timeline turns(both);
    std::vector<Inputs> inputs;
    SeatBots(both, {BotOptions{"random"}}).play(both, 100'000, &inputs);
    for (const Inputs tick : inputs) turns.play(tick);
    for (std::size_t player = 0; player < 2; ++player) {
      const Timeline alone = own_game(turns, player);
      EXPECT_TRUE(alone.game().status().over) << info->name;
      EXPECT_EQ(alone.game().status().score, both.contest()->scores[player]) << info->name;
    }
  }
}

TEST(Minds, GiveWayToAStickInTheSameSeat) {
  for (const GameInfo* info : all_games()) {
    const wakka::Setup seated = with_ghosts_seated({.game = std::string(info->name)});
    Game plain(seated);
    Game minded(with_minds("explorer", seated));
    Inputs inputs;
    for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) inputs.set(seat_of_ghost(ghost), Input::right);
    for (Game* game : {&plain, &minded}) game->hold_for(inputs, 8 * info->ticks_per_cell);
    EXPECT_EQ(minded.fingerprint(), plain.fingerprint()) << info->name;
  }
}

TEST(Minds, AreShownAndExplainedInPlaceOfTheGamesOwnRule) {
  Game game(with_minds("scent,own,clyde,pocket", {.level = 3, .endless_lives = true}));
  play_with(game, "greedy", 200);
  Scene scene;
  game.present(scene);
  EXPECT_EQ(scene.cast.ghosts()[0].badge, 'S');
  EXPECT_EQ(scene.cast.ghosts()[1].badge, 0);
  EXPECT_FALSE(scene.haze.empty());
  game.study(scene, {1U << arcade::targets_layer | 1U << arcade::paths_layer});
  const auto shapes_of = [&](std::size_t ghost) {
    std::set<Mark::Shape> shapes;
    for (const Mark& mark : scene.marks) {
      if (mark.ink == ghost_ink(ghost)) shapes.insert(mark.shape);
    }
    return shapes;
  };
  EXPECT_THAT(shapes_of(0), ElementsAre(Mark::Shape::arrow));
  EXPECT_THAT(shapes_of(1), testing::Contains(Mark::Shape::line));
  EXPECT_THAT(shapes_of(2), ElementsAre(Mark::Shape::dashes, Mark::Shape::target));
  EXPECT_EQ(scene.readouts.at(0).label, "Scent (S)");
  EXPECT_THAT(game.explain(0).rule, HasSubstr("scent"));
  game.describe(scene);
  EXPECT_EQ(scene.cast.ghosts()[0].badge, 0) << "programs' pictures must not change";
}

TEST(Minds, AreWhatTheCoachBlamesAndFindsAWayOutOf) {
  for (const GameInfo* info : all_games()) {
    Game game(with_minds("blinky", {.game = std::string(info->name), .seed = 3}));
    const std::vector<Inputs> inputs = as_inputs(play_with(game, "random", 100'000));
    Review review(game.setup(), inputs);
    while (!review.is_done()) review.work(100'000);
    ASSERT_EQ(review.deaths().size(), 3U);
    for (const Death& death : review.deaths()) EXPECT_THAT(death.reason, HasSubstr("was aiming straight at you."));
    EXPECT_TRUE(std::ranges::any_of(review.deaths(), [](const Death& death) { return death.escape.has_value(); }));
  }
}

TEST(AGhostTeam, GivesMindsToTheSetupAndSeatsOnlyForBots) {
  const GhostTeam mixed(" Hunter, scent ,own,random");
  EXPECT_EQ(mixed.bots(), "hunter,own,own,random");
  Game game(mixed.in({.level = 3}));
  EXPECT_EQ(game.minds()->of(1), &mind_named("scent"));
  std::vector<Inputs> inputs;
  SeatBots(game, {BotOptions{"greedy"}, mixed.bots()}).play(game, 600, &inputs);
  for (std::size_t ghost = 0; ghost < max_ghosts; ++ghost) {
    const bool is_pushed =
        std::ranges::any_of(inputs, [ghost](Inputs tick) { return tick.ghost(ghost) != Input::none; });
    EXPECT_EQ(is_pushed, ghost == 0 || ghost == 3) << ghost;
  }
  EXPECT_EQ(GhostTeam("scent,own").bots(), "");
  EXPECT_THAT(error_of([] { with_minds("scent,own"); }), HasSubstr("has 4 ghosts, not 2"));
  EXPECT_THAT(error_of([] { with_minds("scent,,own,own"); }),
              HasSubstr("no ghost bot ''; the ghost bots are own, random"));
  EXPECT_THAT(error_of([] { with_minds(""); }), HasSubstr("no ghost bot"));
}

}  // namespace
}  // namespace wakka
