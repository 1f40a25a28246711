#include "agents/course/live_program.hpp"

#include <gtest/gtest.h>

#include "agents/course/cell_steps.hpp"
#include "core/random.hpp"

namespace wakka {
namespace {

/// A way that depends only on the cell.
Input way_at_the_cell(const Game& game, std::size_t seat) {
  const Tile cell = cell_of_seat(game, seat);
  const Directions ways = ways_of_seat(game, seat);
  return ways.empty() ? Input::none : push(Random(static_cast<std::uint64_t>(cell.x * 200 + cell.y)).pick(ways));
}

/// Plays a tick, and answers what was asked `delay` ticks ago.
struct Thinking {
  std::size_t seat;
  int delay;
  LiveProgram program{};
  std::optional<LiveProgram::Question> question{};
  int waited = 0;

  void tick(Game& game, Inputs inputs = {}) {
    inputs.set(seat, program.choose(game, seat));
    game.step(inputs);
    if (!question) question = program.take_question();
    if (!question || waited++ < delay) return;
    Inputs answer;
    answer.set(seat, way_at_the_cell(question->board, seat));
    program.answer(answer);
    question.reset();
    waited = 0;
  }
};

TEST(LivePrograms, ARunnerThatAnswersWithinHalfACellWalksAsInALeague) {
  for (const GameInfo* info : all_games()) {
    const wakka::Setup alone{.game = std::string(info->name), .options = {{"ghosts", "0"}}};
    Game live(alone);
    Thinking runner{player_seat, (info->ticks_per_cell - 1) / 2};
    // Its first answer has to be waited for.
    for (int ticks = 0; ticks <= runner.delay; ++ticks) runner.tick(live);
    LoggedGame league{live};
    for (int cells = 0; cells < 60; ++cells) {
      step_to_cell(league, way_at_the_cell(league.game, player_seat));
      while (live.tick() < league.game.tick()) runner.tick(live);
      ASSERT_EQ(live.fingerprint(), league.game.fingerprint()) << info->name << ", cell " << cells;
    }
    EXPECT_GT(live.status().score, 0);
  }
}

TEST(LivePrograms, AGhostThatAnswersAtOnceMissesNoForkInAnyRoundOfVersus) {
  for (const GameInfo* info : all_games()) {
    Game live(with_versus_option({.game = std::string(info->name), .versus = Versus{.players = 2}}));
    Game direct = live;
    Thinking ghost{seat_of_ghost(0), 0};
    while (live.contest()->round < 4 && !live.status().over) {
      Inputs inputs(push(live.cast().player().heading));
      ghost.tick(live, inputs);
      inputs.set(ghost.seat, way_at_the_cell(direct, ghost.seat));
      direct.step(inputs);
      if (ways_of_seat(direct, ghost.seat).size() > 1) {
        ASSERT_EQ(live.fingerprint(), direct.fingerprint()) << info->name << ", tick " << live.tick();
      }
    }
  }
}

TEST(LivePrograms, AnAnswerFromBeforeAPauseIsDropped) {
  Game game({});
  LiveProgram program;
  program.choose(game, player_seat);
  ASSERT_TRUE(program.take_question());
  while (game.status().playing) game.step(Input::none);
  while (!game.status().playing) game.step(program.choose(game, player_seat));
  program.choose(game, player_seat);
  EXPECT_FALSE(program.take_question());
  program.answer(Input::right);
  EXPECT_EQ(program.choose(game, player_seat), Input::none);
  EXPECT_TRUE(program.take_question());
}

}  // namespace
}  // namespace wakka
