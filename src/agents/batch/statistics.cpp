#include "agents/batch/statistics.hpp"

#include <cmath>

namespace wakka {

void Statistics::add(std::int64_t value) {
  ++counts_[value];
  ++count_;
}

double Statistics::mean() const {
  double sum = 0;
  for (const auto& [value, times] : counts_) sum += static_cast<double>(value) * static_cast<double>(times);
  return sum / static_cast<double>(count_);
}

std::int64_t Statistics::nth(std::int64_t place) const {
  for (const auto& [value, times] : counts_) {
    place -= times;
    if (place < 0) return value;
  }
  return most();
}

double Statistics::median() const { return static_cast<double>(nth((count_ - 1) / 2) + nth(count_ / 2)) / 2; }

double Statistics::deviation() const {
  const double centre = mean();
  double sum = 0;
  for (const auto& [value, times] : counts_)
    sum += std::pow(static_cast<double>(value) - centre, 2) * static_cast<double>(times);
  return count_ > 1 ? std::sqrt(sum / static_cast<double>(count_ - 1)) : 0;
}

}  // namespace wakka
