#pragma once

#include <functional>

namespace wakka {

/// The number of threads that the machine runs at once.
int core_count();

/// Runs `work(thread)` on this many threads, the caller's among them, and rethrows the first exception.
void run_on_threads(int threads, const std::function<void(int)>& work);

}  // namespace wakka
