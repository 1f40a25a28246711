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

  std::optional<std::int64_t> next_game() {
    constexpr std::size_t most_waiting = 4096;
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] { return stopped_ || waiting_.size() < most_waiting; });
    const std::int64_t number = reported_ + std::ssize(waiting_);
    if (stopped_ || number == games_) return std::nullopt;
    waiting_.emplace_back();
    return number;
  }

  void finish(std::int64_t number, const Result& result) {
    const std::scoped_lock lock(mutex_);
    waiting_[static_cast<std::size_t>(number - reported_)] = result;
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
      while (const auto number = dispatcher.next_game()) {
        game.restart(batch.setup.seed + static_cast<std::uint64_t>(*number));
        bot.make(game, batch.bot)->play(game, batch.ticks, nullptr);
        dispatcher.finish(*number, result_of(game, Outcome::out_of_ticks));
      }
    } catch (...) {
      dispatcher.stop();
      throw;
    }
  });
}

}  // namespace wakka
