#include "platform/thread_pool.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>

#include "support/support.hpp"

namespace wakka {

TEST(ThreadPools, DoEachTaskOnceAndPassOnAFailure) {
  ThreadPool pool(4);
  const auto fail_late = [](std::size_t task) {
    if (task == 49) throw Error("no");
  };
  EXPECT_THROW(pool.run(50, fail_late), Error);
  for (std::size_t count = 0; count < 300; ++count) {
    std::vector<int> done(count);
    pool.run(count, [&](std::size_t task) { ++done[task]; });
    ASSERT_THAT(done, testing::Each(1));
  }
}

TEST(ThreadPools, RunTasksSideBySide) {
  // Not std::latch: in MinGW's GCC 12 it can miss a wake-up, as can all else that waits on an atomic.
  std::mutex mutex;
  std::condition_variable one_has_begun;
  int begun = 0;
  int ended = 0;
  ThreadPool(3).run(3, [&](std::size_t /*task*/) {
    std::unique_lock lock(mutex);
    ++begun;
    one_has_begun.notify_all();
    one_has_begun.wait(lock, [&] { return begun == 3; });
    ++ended;
  });
  EXPECT_EQ(ended, 3);
}

TEST(ThreadPools, StartNothingMoreAfterAFailure) {
  std::atomic<int> begun = 0;
  const auto fail = [&](std::size_t /*task*/) {
    ++begun;
    throw Error("no");
  };
  EXPECT_THROW(ThreadPool(2).run(1000, fail), Error);
  EXPECT_LE(begun, 2);
}

}  // namespace wakka
