#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace wakka {

/// The number of threads that the machine runs at once.
int core_count();

/// Threads that wait between jobs. Batches, the solver and the vector environments all work through one of these.
class ThreadPool {
 public:
  /// The caller's own thread counts as one, so a pool of one starts none.
  explicit ThreadPool(int threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  std::size_t size() const;

  /// Calls `task(number)` for each number below `count`, starting them in order, and waits for them all. After an
  /// exception no more are started, and it is rethrown here.
  void run(std::size_t count, const std::function<void(std::size_t)>& task);

 private:
  struct Workers;

  std::unique_ptr<Workers> workers_;
};

}  // namespace wakka
