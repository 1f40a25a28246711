#include "agents/parallel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace wakka {

int core_count() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

void run_on_threads(int threads, const std::function<void(int)>& work) {
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < threads; ++thread) others.push_back(std::async(std::launch::async, work, thread));
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace wakka
