#include "platform/thread_pool.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "platform/system.hpp"

namespace wakka {

int core_count() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

struct ThreadPool::Workers {
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() {
    {
      const std::scoped_lock lock(mutex);
      closing = true;
    }
    has_tasks.notify_all();
    for (std::thread& thread : threads) thread.join();
  }

  /// The lock is held except during a task.
  void run_tasks(std::unique_lock<std::mutex>& lock) {
    while (next < count) {
      const std::size_t number = next++;
      ++running;
      lock.unlock();
      std::exception_ptr thrown;
      try {
        (*task)(number);
      } catch (...) {
        thrown = std::current_exception();
      }
      lock.lock();
      --running;
      if (!failure) failure = thrown;
      if (failure) next = count;
    }
    if (running == 0) is_done.notify_one();
  }

  void serve() {
    std::unique_lock lock(mutex);
    while (!closing) {
      run_tasks(lock);
      has_tasks.wait(lock, [this] { return closing || next < count; });
    }
  }

  /// A child of `fork` has none of the threads, and waiting for them would never end.
  bool lost_in_a_fork() const { return process != process_id(); }

  int process = process_id();
  std::vector<std::thread> threads;
  std::mutex mutex;
  std::condition_variable has_tasks;
  std::condition_variable is_done;
  const std::function<void(std::size_t)>* task = nullptr;
  std::size_t count = 0;
  std::size_t next = 0;
  int running = 0;
  std::exception_ptr failure;
  bool closing = false;
};

ThreadPool::ThreadPool(int threads) {
  if (threads > 1) workers_ = std::make_unique<Workers>();
  for (int thread = 1; thread < threads; ++thread) workers_->threads.emplace_back(&Workers::serve, workers_.get());
}

ThreadPool::~ThreadPool() {
  // NOLINTNEXTLINE(bugprone-unused-return-value): threads that are gone cannot be joined.
  if (workers_ && workers_->lost_in_a_fork()) workers_.release();
}

std::size_t ThreadPool::size() const { return workers_ ? workers_->threads.size() + 1 : 1; }

void ThreadPool::run(std::size_t count, const std::function<void(std::size_t)>& task) {
  if (!workers_ || count == 1 || workers_->lost_in_a_fork()) {
    for (std::size_t number = 0; number < count; ++number) task(number);
    return;
  }
  Workers& workers = *workers_;
  std::unique_lock lock(workers.mutex);
  workers.task = &task;
  workers.count = count;
  workers.next = 0;
  workers.has_tasks.notify_all();
  workers.run_tasks(lock);
  workers.is_done.wait(lock, [&] { return workers.running == 0; });
  if (workers.failure) std::rethrow_exception(std::exchange(workers.failure, nullptr));
}

}  // namespace wakka
