#include "agents/batch/batch.hpp"

#include "agents/batch/statistics.hpp"
#include "support/support.hpp"

namespace wakka {

TEST(Batches, GiveTheSameResultsInOrderOnAnyNumberOfThreads) {
  const auto results = [](int threads) {
    std::vector<std::array<std::int64_t, 3>> all;
    run_batch({.setup = {.seed = 5}, .games = 200, .ticks = 100'000, .threads = threads}, [&](const Result& result) {
      all.push_back({static_cast<std::int64_t>(result.seed), result.status.score, result.counters.ticks});
    });
    return all;
  };
  EXPECT_EQ(results(1), results(5));
  EXPECT_EQ(results(2).back()[0], 204);
}

TEST(Batches, StopWhenReportingFails) {
  EXPECT_THROW(
      run_batch({.games = 1'000'000'000, .ticks = 10, .threads = 3}, [](const Result&) { throw Error("full"); }),
      Error);
}

TEST(Bots, RandomHoldsEachDirectionFor1To30Ticks) {
  Game game({.endless_lives = true});
  const std::vector<Input> inputs = play_with(game, "random", 200'000);
  int changes = 0;
  for (std::size_t at = 1; at < inputs.size(); ++at) changes += inputs[at] != inputs[at - 1] ? 1 : 0;
  EXPECT_NEAR(changes, 200'000 / 15.5 * 3 / 4, 300);  // One draw in four repeats the direction.
  EXPECT_EQ(std::ranges::count(inputs, Input::none), 0);
}

TEST(Summaries, HaveMeanMedianAndDeviation) {
  Statistics spread;
  for (const int value : {9, 2, 4, 4, 4, 5, 5, 7}) spread.add(value);
  EXPECT_EQ(spread.mean(), 5);
  EXPECT_EQ(spread.median(), 4.5);
  EXPECT_NEAR(spread.deviation(), 2.138, 0.001);
}

}  // namespace wakka
