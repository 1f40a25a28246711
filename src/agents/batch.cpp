#include "agents/batch.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

#include "agents/parallel.hpp"

namespace wakka {
namespace {

/// Hands out game numbers, and passes results on in order.
class Dispatcher {
 public:
  Dispatcher(const Batch& batch, const std::function<void(const Result&)>& report)
      : games_(batch.games), report_(report) {}

  /// The first of the next games to play, and how many. Short games go out in dozens, or threads would queue here.
  std::pair<std::int64_t, std::int64_t> next_games() {
    constexpr std::size_t most_waiting = 4096;
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] { return stopped_ || waiting_.size() < most_waiting; });
    const std::int64_t number = reported_ + std::ssize(waiting_);
    const std::int64_t count =
        stopped_ ? 0 : std::min(games_ - number, 1 + std::min<std::int64_t>((games_ - number) / 128, 23));
    waiting_.resize(waiting_.size() + static_cast<std::size_t>(count));
    return {number, count};
  }

  void finish(std::int64_t first, const std::vector<Result>& results) {
    const std::scoped_lock lock(mutex_);
    std::ranges::copy(results, waiting_.begin() + static_cast<std::ptrdiff_t>(first - reported_));
    while (!stopped_ && !waiting_.empty()) {
      const std::optional<Result> oldest = waiting_.front();
      if (!oldest) break;
      waiting_.pop_front();
      ++reported_;
      report_(*oldest);
    }
    has_room_.notify_all();
  }

  void stop() {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
    has_room_.notify_all();
  }

 private:
  std::int64_t games_;
  const std::function<void(const Result&)>& report_;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::deque<std::optional<Result>> waiting_;
  std::int64_t reported_ = 0;
  bool stopped_ = false;
};

}  // namespace

void run_batch(const Batch& batch, const std::function<void(const Result&)>& report) {
  const Game first(batch.setup);
  const BotInfo& bot = bot_named(batch.bot.name);
  Dispatcher dispatcher(batch, report);
  run_on_threads(static_cast<int>(std::min<std::int64_t>(batch.threads, batch.games)), [&](int /*thread*/) {
    try {
      Game game = first;
      for (std::vector<Result> results;; results.clear()) {
        const auto [from, count] = dispatcher.next_games();
        if (count == 0) return;
        for (std::int64_t number = from; number < from + count; ++number) {
          game.restart(batch.setup.seed + static_cast<std::uint64_t>(number));
          bot.make(game, batch.bot)->play(game, batch.ticks, nullptr);
          results.push_back(result_of(game, Outcome::out_of_ticks));
        }
        dispatcher.finish(from, results);
      }
    } catch (...) {
      dispatcher.stop();
      throw;
    }
  });
}

}  // namespace wakka
