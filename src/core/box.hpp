#pragma once

#include <memory>

namespace wakka {

/// An optional value that is kept on the heap, so that its absence takes no more than a pointer. Copies are deep.
template <class Value>
class Box {
 public:
  Box() = default;
  explicit Box(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
  Box(const Box& other) { *this = other; }
  Box(Box&&) noexcept = default;
  Box& operator=(Box&&) noexcept = default;
  ~Box() = default;

  Box& operator=(const Box& other) {
    if (this != &other && (value_ || other.value_)) [[unlikely]]
      copy(other);
    return *this;
  }

  explicit operator bool() const { return value_ != nullptr; }
  Value* operator->() { return value_.get(); }
  const Value* operator->() const { return value_.get(); }
  Value& operator*() { return *value_; }
  const Value& operator*() const { return *value_; }

 private:
  [[gnu::noinline]] void copy(const Box& other) {
    if (value_ && other.value_) {
      *value_ = *other.value_;
    } else {
      value_ = other.value_ ? std::make_unique<Value>(*other.value_) : nullptr;
    }
  }

  std::unique_ptr<Value> value_;
};

}  // namespace wakka
