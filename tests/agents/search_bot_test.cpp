#include "agents/bots/nearby_distances.hpp"
#include "agents/bots/search_policy.hpp"
#include "core/fields.hpp"
#include "maze/files/built_in.hpp"
#include "maze/generator.hpp"
#include "support/allocations.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

MazePtr largest_maze() { return std::make_shared<Maze>(generate_maze(1, max_maze_side, max_maze_side)); }

/// One corridor of some 750 cells, with the player at one end and the only dot at the other.
MazePtr winding_corridor() {
  const std::string wall(max_maze_side, '#');
  const std::string floor(max_maze_side - 3, '_');
  const std::string gap_on_the_right = concat(wall.substr(2), "_#\n");
  const std::string gap_on_the_left = concat("#_", wall.substr(2), '\n');
  std::string text = concat(wall, "\n#P", floor, "#\n", gap_on_the_right);
  for (int row = 0; row < 4; ++row)
    text += concat("#_", floor, "#\n", row % 2 == 0 ? gap_on_the_left : gap_on_the_right);
  return draw_maze(concat(text, "#.", floor, "#\n", wall));
}

/// A small budget keeps a test quick.
BotOptions search_with(const Game& game, int moves_for_each_cell) {
  return {"search", moves_for_each_cell * game.info().ticks_per_cell};
}

std::int64_t ticks_to_walk(const Game& game, int cells) { return std::int64_t{cells} * game.info().ticks_per_cell; }

/// A game's rules, which count the steps that are taken with them.
template <class Rules>
struct Counted : Rules {
  using Rules::Rules;

  Events step(typename Rules::State& state, Input input) const {
    ++steps;
    return Rules::step(state, input);
  }

  mutable std::int64_t steps = 0;
};

template <class Rules>
void expect_to_keep_to_the_budget(const MazePtr& maze, int moves_for_each_cell) {
  constexpr int cells = 20;
  constexpr int ticks_per_cell = Rules::info.ticks_per_cell;
  const int budget = moves_for_each_cell * ticks_per_cell;
  const Counted<Rules> rules(wakka::Setup{.mazes = {maze}});
  Match<Counted<Rules>> match{&rules, rules.start(1, 1)};
  SearchPolicy<Match<Counted<Rules>>> policy(1, {.budget = budget});
  std::int64_t most_at_once = 0;
  for (int tick = 0; tick < cells * ticks_per_cell; ++tick) {
    const std::int64_t before = rules.steps;
    match.step(policy(match));
    most_at_once = std::max(most_at_once, rules.steps - before);
  }
  EXPECT_GT(rules.steps, cells * budget / 3) << Rules::info.name;
  EXPECT_LT(rules.steps, cells * budget * 5 / 4) << Rules::info.name;
  EXPECT_LT(most_at_once, budget * 5 / 4) << Rules::info.name;
}

}  // namespace

TEST(SearchBot, PlaysAboutItsBudgetOfTicksInAMazeOfAnySize) {
  for (const MazePtr& maze : {built_in_maze("classic"), largest_maze()}) {
    for (const int moves : {200, 800}) {
      expect_to_keep_to_the_budget<trail::Rules>(maze, moves);
      expect_to_keep_to_the_budget<chomper::Rules>(maze, moves);
    }
  }
}

TEST(SearchBot, DoesNotAllocateForEachMoveThatItTriesInTheLargestMaze) {
  constexpr int moves = 2000;
  constexpr int cells = 10;
  for (const GameInfo* info : all_games()) {
    Game game({.game = std::string(info->name), .mazes = {largest_maze()}});
    const auto bot = make_bot(game, search_with(game, moves));
    bot->play(game, ticks_to_walk(game, cells), nullptr);
    const std::size_t before = allocations_so_far();
    bot->play(game, ticks_to_walk(game, 2 * cells), nullptr);
    EXPECT_LT(allocations_so_far() - before, cells * moves / 10U) << info->name;
  }
}

TEST(SearchBot, WalksStraightToADotFarBeyondItsLookAhead) {
  for (const GameInfo* info : all_games()) {
    Game game({.game = std::string(info->name), .mazes = {winding_corridor()}});
    make_bot(game, search_with(game, 100))->play(game, ticks_to_walk(game, 820), nullptr);
    EXPECT_EQ(game.counters().levels_cleared, 1) << info->name;
  }
}

TEST(SearchBot, EatsWithTheSmallestBudget) {
  for (const GameInfo* info : all_games()) {
    Game game({.game = std::string(info->name)});
    const int food = game.status().food_left;
    make_bot(game, {"search", min_budget})->play(game, ticks_to_walk(game, 60), nullptr);
    EXPECT_LT(game.status().food_left, food - 15) << info->name;
  }
}

TEST(SearchBot, OutscoresGreedyInEveryGame) {
  for (const GameInfo* info : all_games()) {
    std::int64_t searched = 0;
    std::int64_t greedy = 0;
    for (const std::uint64_t seed : {1U, 2U}) {
      Game game({.game = std::string(info->name), .seed = seed});
      Game rival = game;
      make_bot(game, search_with(game, 500))->play(game, ticks_to_walk(game, 600), nullptr);
      play_with(rival, "greedy", ticks_to_walk(rival, 600));
      searched += game.status().score;
      greedy += rival.status().score;
    }
    EXPECT_GT(searched, greedy * 5 / 4) << info->name;
  }
}

TEST(SearchBot, GoesOutOfItsWayForBothFruits) {
  Game game({.level = 21});
  const auto bot = make_bot(game, {"search"});
  while (!game.status().over && game.counters().levels_cleared == 0) bot->play(game, game.tick() + 10, nullptr);
  EXPECT_EQ(game.status().score, 12'600);
}

TEST(SearchBot, PlaysTheSameGameAgain) {
  for (const GameInfo* info : all_games()) {
    std::array<std::vector<Input>, 2> plays;
    for (std::vector<Input>& inputs : plays) {
      Game game({.game = std::string(info->name), .seed = 7});
      make_bot(game, search_with(game, 200))->play(game, ticks_to_walk(game, 60), &inputs);
    }
    EXPECT_EQ(plays[0], plays[1]) << info->name;
  }
}

TEST(NearbyDistances, AreTrueAndReachFifteenStepsOrAllOfAUsualMaze) {
  NearbyDistances nearby;
  for (const auto& [maze, range] : {std::pair(built_in_maze("classic"), 100), std::pair(largest_maze(), 15)}) {
    nearby.use(maze);
    Random random(1);
    for (int tries = 0; tries < 10; ++tries) {
      const Tile from = maze->food_tiles()[static_cast<std::size_t>(random.below(maze->food_count()))];
      const Distances truth(*maze, from, Walker::player);
      for (const Tile to : maze->food_tiles()) {
        const int steps = nearby.steps(from, to);
        ASSERT_TRUE(steps == truth[to] || (steps == NearbyDistances::far && truth[to] > range)) << from << ' ' << to;
      }
    }
  }
}

TEST(TrailBranch, PlaysLikeACopyAndLeavesTheGameAlone) {
  for (const MazePtr& maze : {built_in_maze("field"), built_in_maze("classic")}) {
    Game game({.game = "trail", .mazes = {maze}, .level = 5});
    play_with(game, "greedy", 300);
    const std::string saved = game.save();
    const auto& match = game.match<Match<trail::Rules>>();
    Game copy = game;
    trail::State branch = trail::Rules::branch(match.state);
    for (const Input input : play_with(copy, "greedy", 700)) match.rules->step(branch, input);

    const trail::State& expected = copy.match<Match<trail::Rules>>().state;
    EXPECT_EQ(hash_of(branch.round, branch.player, branch.ghosts, branch.random, branch.food),
              hash_of(expected.round, expected.player, expected.ghosts, expected.random, expected.food));
    maze->for_each_tile([&](Tile tile) { EXPECT_EQ(hash_of(branch.history[tile]), hash_of(expected.history[tile])); });
    EXPECT_EQ(game.save(), saved);
  }
}

}  // namespace wakka
