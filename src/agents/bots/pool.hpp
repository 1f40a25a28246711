#pragma once

#include <span>
#include <vector>

namespace wakka {

/// A list whose values are overwritten and never destroyed, so that copies of a game reuse the memory of earlier ones.
template <class Value>
class Pool {
 public:
  /// The new last value, which holds whatever was there before.
  Value& add() { return ++size_ > values_.size() ? values_.emplace_back() : values_[size_ - 1]; }
  /// The value stays good until the next `add`.
  Value& drop_last() { return values_[--size_]; }
  void shrink_to(std::size_t size) { size_ = size; }

  std::size_t size() const { return size_; }
  const Value& operator[](std::size_t at) const { return values_[at]; }
  std::span<const Value> all() const { return {values_.data(), size_}; }

 private:
  std::vector<Value> values_;
  std::size_t size_ = 0;
};

}  // namespace wakka
