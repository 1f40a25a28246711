#include "agents/crew.hpp"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace wakka {

struct Crew::Shop {
  Shop() = default;
  Shop(const Shop&) = delete;
  Shop& operator=(const Shop&) = delete;
  ~Shop() {
    {
      const std::scoped_lock lock(mutex);
      closing = true;
    }
    has_work.notify_all();
    for (std::thread& helper : helpers) helper.join();
  }

  /// Takes shares until there are none left. The lock is held except while working.
  void work_off(std::unique_lock<std::mutex>& lock) {
    while (next < count) {
      const std::size_t first = std::exchange(next, std::min(next + share, count));
      const std::size_t last = next;
      lock.unlock();
      std::exception_ptr thrown;
      try {
        (*work)(first, last);
      } catch (...) {
        thrown = std::current_exception();
      }
      lock.lock();
      if (!failure) failure = thrown;
      done += last - first;
    }
    if (done == count) is_done.notify_one();
  }

  void help() {
    std::unique_lock lock(mutex);
    while (!closing) {
      work_off(lock);
      has_work.wait(lock, [this] { return closing || next < count; });
    }
  }

  pid_t process = ::getpid();
  std::vector<std::thread> helpers;
  std::mutex mutex;
  std::condition_variable has_work;
  std::condition_variable is_done;
  const std::function<void(std::size_t, std::size_t)>* work = nullptr;
  std::size_t count = 0;
  std::size_t share = 1;
  std::size_t next = 0;
  std::size_t done = 0;
  std::exception_ptr failure;
  bool closing = false;
};

Crew::Crew(int threads) : shop_(std::make_unique<Shop>()) {
  for (int helper = 1; helper < threads; ++helper) shop_->helpers.emplace_back(&Shop::help, shop_.get());
}

/// After a fork the helpers are gone, and waiting for them would never end.
bool Crew::is_alone() const { return shop_->helpers.empty() || shop_->process != ::getpid(); }

Crew::~Crew() {
  if (shop_->process != ::getpid()) shop_.release();  // NOLINT(bugprone-unused-return-value): see `is_alone`.
}

void Crew::share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  if (is_alone()) {
    work(0, count);
    return;
  }
  Shop& shop = *shop_;
  std::unique_lock lock(shop.mutex);
  shop.work = &work;
  shop.count = count;
  shop.share = 1 + count / (4 * (shop.helpers.size() + 1));
  shop.next = shop.done = 0;
  shop.has_work.notify_all();
  shop.work_off(lock);
  shop.is_done.wait(lock, [&] { return shop.done == count; });
  if (shop.failure) std::rethrow_exception(std::exchange(shop.failure, nullptr));
}

}  // namespace wakka
