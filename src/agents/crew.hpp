#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace wakka {

/// Threads that wait between jobs, for work that is too short to start threads for.
class Crew {
 public:
  /// The caller's own thread is one of them.
  explicit Crew(int threads);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  /// Calls `work(first, last)` for ranges that together cover 0 to `count`, and rethrows the first exception.
  void share_out(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work);

 private:
  struct Shop;
  bool is_alone() const;

  std::unique_ptr<Shop> shop_;
};

}  // namespace wakka
