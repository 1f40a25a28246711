#include "agents/batch/batch.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "platform/thread_pool.hpp"

namespace wakka {
namespace {

/// Passes on the results of numbered tasks in their order, whichever ends first.
class OrderedResults {
 public:
  OrderedResults(std::size_t tasks, const std::function<void(const Result&)>& report)
      : waiting_(tasks), report_(report) {}

  void add(std::size_t task, std::vector<Result> results) {
    const std::scoped_lock lock(mutex_);
    waiting_[task] = std::move(results);
    // If reporting throws, the next place stays empty, and nothing more is reported.
    for (; next_ < waiting_.size() && !waiting_[next_].empty(); ++next_) {
      for (const Result& result : std::exchange(waiting_[next_], {})) report_(result);
    }
  }

 private:
  std::mutex mutex_;
  std::vector<std::vector<Result>> waiting_;
  std::size_t next_ = 0;
  const std::function<void(const Result&)>& report_;
};

Result play_game(Game& game, const Batch& batch) {
  SeatBots bots(game, batch.bots);
  std::vector<Contest> round_ends;
  if (game.versus() == nullptr) bots.play(game, batch.ticks, nullptr);
  while (game.versus() != nullptr && game.tick() < batch.ticks && !game.status().over) {
    const bool was_in_play = game.contest()->phase == Contest::Phase::play;
    game.step(bots.choose(game));
    if (was_in_play && game.contest()->ending != Contest::Ending::none) round_ends.push_back(*game.contest());
  }
  Result result = result_of(game, Outcome::out_of_ticks);
  result.round_ends = std::move(round_ends);
  return result;
}

std::vector<Result> play_games(Game game, const Batch& batch, std::int64_t first, std::int64_t end) {
  std::vector<Result> results;
  for (std::int64_t number = first; number < end; ++number) {
    game.restart(batch.setup.seed + static_cast<std::uint64_t>(number));
    results.push_back(play_game(game, batch));
  }
  return results;
}

}  // namespace

void run_batch(const Batch& batch, const std::function<void(const Result&)>& report) {
  // A task is up to two dozen games, or threads would queue for short ones. Rounds of tasks keep memory flat.
  const std::int64_t games_in_a_task =
      std::clamp<std::int64_t>(batch.games / (64 * std::int64_t{batch.threads}), 1, 24);
  const std::int64_t games_in_a_round = games_in_a_task * 256 * batch.threads;
  const Game start(batch.setup);
  ThreadPool pool(static_cast<int>(std::min<std::int64_t>(batch.threads, batch.games)));
  for (std::int64_t done = 0; done < batch.games; done += games_in_a_round) {
    const std::int64_t end = std::min(done + games_in_a_round, batch.games);
    const auto tasks = static_cast<std::size_t>((end - done + games_in_a_task - 1) / games_in_a_task);
    OrderedResults results(tasks, report);
    pool.run(tasks, [&](std::size_t task) {
      const std::int64_t first = done + static_cast<std::int64_t>(task) * games_in_a_task;
      results.add(task, play_games(start, batch, first, std::min(first + games_in_a_task, end)));
    });
  }
}

}  // namespace wakka
