#pragma once

#include <cstdint>
#include <map>

namespace wakka {

/// Summary figures of many whole numbers. It keeps a count for each different value, so its size hardly grows.
class Statistics {
 public:
  void add(std::int64_t value);

  std::int64_t count() const { return count_; }
  // These need at least one value.
  std::int64_t least() const { return counts_.begin()->first; }
  std::int64_t most() const { return counts_.rbegin()->first; }
  double mean() const;
  double median() const;
  /// The sample standard deviation.
  double deviation() const;

 private:
  std::int64_t nth(std::int64_t place) const;

  std::map<std::int64_t, std::int64_t> counts_;
  std::int64_t count_ = 0;
};

}  // namespace wakka
