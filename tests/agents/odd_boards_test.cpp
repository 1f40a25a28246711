// Every agent on the boards that break an assumption: no ghost, no way to clear it, no room to move, no food left.
// They need not do well there. Under the sanitizers, this shows that none reads what it should not.

#include "agents/bots/seat_bots.hpp"
#include "agents/coach/review.hpp"
#include "agents/search/solver.hpp"
#include "maze/files/embedded.hpp"
#include "maze/files/reading.hpp"
#include "replay/recording/replay_file.hpp"
#include "support/mazes.hpp"
#include "support/support.hpp"

namespace wakka {
namespace {

Game replayed(const wakka::Setup& setup, const std::vector<Inputs>& inputs) {
  return play_again(decode_replay(encode_replay(Game(setup).setup(), inputs), ""), "");
}

class OddBoard : public testing::TestWithParam<const char*> {
 protected:
  /// In each game that has it.
  static std::vector<wakka::Setup> setups() {
    const std::string_view name = GetParam();
    if (name == "level-256") return {{.level = 256}, {.level = 256, .options = {{"fast", "true"}}}};
    std::vector<MazePtr> mazes;
    Random random(11);
    for (int round = 0; name == "wild" && round < amount("WAKKA_ODD_MAZES", 3); ++round)
      mazes.push_back(maze_from_line(maze_as_line(*wild_maze(random))));  // As a file can hold it.
    if (mazes.empty()) {
      const Path folder = source_path(name == "no-ghosts" ? "tests/samples" : "tests/release-1/mazes");
      mazes = {playable(load_maze(text_of(folder / concat(name, ".maze"))), name)};
    }
    std::vector<wakka::Setup> all;
    for (const MazePtr& maze : mazes) {
      for (const GameInfo* game : all_games())
        all.push_back({.game = std::string(game->name), .mazes = {maze}, .seed = random.next()});
    }
    return all;
  }

  static std::vector<Inputs> play(const wakka::Setup& setup, const Lineup& lineup, int cells) {
    Game game(setup);
    std::vector<Inputs> inputs;
    SeatBots(game, lineup).play(game, std::int64_t{cells} * game.info().ticks_per_cell, &inputs);
    EXPECT_EQ(game.broken_invariant(), "") << setup.game;
    EXPECT_EQ(replayed(setup, inputs).fingerprint(), game.fingerprint()) << setup.game;
    return inputs;
  }
};

INSTANTIATE_TEST_SUITE_P(All, OddBoard,
                         testing::Values("level-256", "no-ghosts", "one-cell", "corridor", "spawn-death",
                                         "cherry-clears", "blank-row", "slow-doorstep", "every-character", "wild"),
                         [](const auto& board) { return join(split(board.param, '-'), "_"); });

}  // namespace

TEST_P(OddBoard, IsPlayedByEveryBot) {
  for (wakka::Setup setup : setups()) {
    setup.lives = 9;
    for (const BotInfo& bot : all_bots()) {
      for (const bool sees_luck : {false, true}) play(setup, {BotOptions{std::string(bot.name), 100, sees_luck}}, 400);
    }
    for (const GhostBotInfo& bot : all_ghost_bots())
      play(with_ghosts_seated(setup), {BotOptions{"greedy"}, std::string(bot.name)}, 400);
    if (ghosts_in(setup) == 0) continue;
    setup.versus = Versus{.bots = 2};
    for (const char* names : {"easy,hard", "hard,normal"}) play(setup, {.strengths = strengths_named(names)}, 30);
  }
}

TEST_P(OddBoard, HasEachDeathJudgedByTheCoach) {
  for (wakka::Setup setup : setups()) {
    setup.lives = 2;
    const std::vector<Inputs> inputs = play(setup, {BotOptions{"greedy"}}, 600);
    Review review(setup, inputs);
    review.finish();
    EXPECT_EQ(std::ssize(review.deaths()), replayed(setup, inputs).counters().deaths) << setup.game;
    for (const Death& death : review.deaths()) EXPECT_TRUE(death.is_judged);
  }
}

TEST_P(OddBoard, IsSolvedOrGivenUp) {
  for (const wakka::Setup& setup : setups()) {
    for (const Goal goal : {Goal::clear, Goal::perfect, Goal::human}) {
      if (goal != Goal::clear && setup.game != "arcade") continue;
      int rounds_left = amount("WAKKA_ODD_ROUNDS", 30);
      int boards = 0;
      const auto check = [&](const Game& game, const std::vector<Input>& inputs) {
        ++boards;
        EXPECT_EQ(replayed(setup, as_inputs(inputs)).fingerprint(), game.fingerprint());
        EXPECT_TRUE(game.counters().levels_cleared == 1 || setup.level == 256);
      };
      const int solved =
          solve({.setup = setup, .goal = goal, .attempts = 2, .solved_board = check, .keep_going = [&](const auto&) {
                   return rounds_left-- > 0;
                 }});
      EXPECT_EQ(solved, boards);
    }
  }
}

TEST(SearchBot, PlaysOnWhenLevel256HasNoFoodLeft) {
  Game game({.level = 256});
  play_with(game, "search", 2500);
  EXPECT_TRUE(game.food().empty());
  EXPECT_EQ(game.tick(), 2500);
}

}  // namespace wakka
