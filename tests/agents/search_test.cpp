#include "agents/bots/bot.hpp"
#include "agents/search/solver.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

std::vector<Input> solution_of(SolveJob job) {
  std::vector<Input> inputs;
  job.solved_board = [&](const Game&, const std::vector<Input>& so_far) { inputs = so_far; };
  if (!job.keep_going) job.keep_going = [](const auto&) { return true; };
  solve(job);
  return inputs;
}

Result played(const wakka::Setup& setup, const std::vector<Input>& inputs) {
  return verify(decode_replay(encode_replay(setup, inputs), ""), "");
}

}  // namespace

TEST(Solver, ClearsBoardsWithoutADeathInEveryGameAndOnOtherMazes) {
  for (const GameInfo* info : all_games()) {
    for (const bool random_mazes : {false, true}) {
      const wakka::Setup setup{.game = std::string(info->name), .random_mazes = random_mazes, .level = 9, .seed = 2};
      const Counters counters = played(setup, solution_of({.setup = setup, .levels = 2})).counters;
      EXPECT_EQ(counters.levels_cleared, 2) << info->name;
      EXPECT_EQ(counters.deaths, 0) << info->name;
    }
  }
}

TEST(Solver, WalksStraightToAFarDot) {
  const std::string wall(120, '#');
  const MazePtr corridor = draw_maze(concat(wall, "\n#.", std::string(116, ' '), "P#\n", wall));
  EXPECT_LT(solution_of({.setup = {.mazes = {corridor}}}).size(), 117U * 8 + 8);
}

TEST(Solver, FindsTheSameOnAnyNumberOfThreads) {
  EXPECT_EQ(solution_of({.threads = 1, .effort = 4}), solution_of({.threads = 3, .effort = 4}));
}

TEST(Solver, TakesEveryPointOfABoard) {
  EXPECT_EQ(
      played({.level = 21}, solution_of({.setup = {.level = 21}, .goal = Goal::perfect, .threads = 2})).status.score,
      12'600);
}

TEST(Solver, KeepsEarlierBoardsWithoutSearchingAgain) {
  const std::vector<Input> first = solution_of({.levels = 2});
  EXPECT_EQ(solution_of({.levels = 3, .earlier = first, .keep_going = [](const auto&) { return false; }}), first);
}

TEST(PerfectGame, TheOneThatWasPlayedOnTheOriginalProgramStillHolds) {
  const Result result = verify(read_replay(source_path("tests/samples/perfect-game-v1.wakka")), "");
  EXPECT_EQ(result.status.score, 3'333'360);
  EXPECT_EQ(result.counters.ticks, 736'672);
}

TEST(PerfectGame, ScoresEveryLevelsMostInUnder722000Frames) {
  const Replay replay = read_replay(source_path("examples/perfect-game.wakka"));
  const Result result = verify(replay, "");
  EXPECT_EQ(result.status.score, 3'333'360);
  EXPECT_EQ(result.counters.levels_cleared, 255);
  EXPECT_EQ(result.counters.deaths, 6);
  EXPECT_EQ(result.outcome, Outcome::game_over);
  EXPECT_LT(result.counters.ticks, 722'000);

  Game game(replay.setup);
  std::vector<std::int64_t> totals;
  std::int64_t before = 0;
  for (const Inputs input : replay.inputs) {
    if (game.step(input).has(Event::level_cleared) && totals.size() < 19)
      totals.push_back(game.status().score - std::exchange(before, game.status().score));
  }
  EXPECT_THAT(totals, ElementsAre(14'800, 15'200, 15'600, 15'600, 16'000, 16'000, 16'600, 16'600, 18'600, 18'600,
                                  20'600, 20'600, 24'600, 24'600, 24'600, 24'600, 12'600, 24'600, 12'600));
}

TEST(SearchBot, ClearsAHardBoardInEveryGame) {
  for (const GameInfo* info : all_games()) {
    Game game({.game = std::string(info->name), .level = 9});
    const auto bot = make_bot(game, {"search"});
    while (!game.status().over && game.counters().levels_cleared == 0) bot->play(game, game.tick() + 10, nullptr);
    EXPECT_EQ(game.counters().levels_cleared, 1) << info->name;
  }
}

TEST(SearchBot, CannotSeeTheDrawsToComeUnlessAllowed) {
  const auto depends_on_the_future = [](bool sees_luck) {
    Game game({.game = "chomper", .options = {{"skill", "6"}}});
    const auto guide = make_bot(game, {"greedy"});
    bool differs = false;
    for (int tick = 0; tick < 60; ++tick) {
      Game other = game;
      other.visit([](auto& match) { match.reseed(12'345); });
      const BotOptions options{.name = "search", .sees_luck = sees_luck};
      differs = differs || make_bot(game, options)->choose(game) != make_bot(other, options)->choose(other);
      game.step(guide->choose(game));
    }
    return differs;
  };
  EXPECT_FALSE(depends_on_the_future(false));
  EXPECT_TRUE(depends_on_the_future(true));
}

}  // namespace wakka
