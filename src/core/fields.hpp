#pragma once

// A state lists its members once, in `fields(visit)`. These visitors hash, save and load it from that list, so that
// padding and byte order never matter.

#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/error.hpp"
#include "core/random.hpp"

namespace wakka {

/// Walks structures and containers, and hands each whole number to `Derived::number`.
template <class Derived>
class FieldVisitor {
 public:
  template <class... Values>
  void operator()(Values&&... values) {
    (visit(values), ...);
  }

 private:
  template <class Value>
  void visit(Value& value) {
    if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      static_cast<Derived&>(*this).number(value);
    } else if constexpr (std::ranges::range<Value>) {
      for (auto& element : value) visit(element);
    } else {
      // One list serves readers and writers; those given a constant value only read it.
      const_cast<std::remove_const_t<Value>&>(value).fields(*this);
    }
  }
};

/// For a container whose length is a part of the state.
template <class Visit, class Container>
void visit_with_length(Visit& visit, Container& values) {
  auto length = static_cast<std::uint32_t>(values.size());
  visit(length);
  values.resize(length);
  visit(values);
}

class Hasher : public FieldVisitor<Hasher> {
 public:
  template <class Value>
  void number(Value value) {
    // A plain char is signed on some platforms and not on others.
    using Portable = std::conditional_t<std::is_same_v<Value, char>, unsigned char, Value>;
    hash_ = scramble(hash_ + static_cast<std::uint64_t>(static_cast<Portable>(value)) + 1);
  }
  std::uint64_t hash() const { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

template <class... Values>
std::uint64_t hash_of(const Values&... values) {
  Hasher hasher;
  hasher(values...);
  return hasher.hash();
}

/// Writes each number little-endian, in its own size.
class ByteWriter : public FieldVisitor<ByteWriter> {
 public:
  template <class Value>
  void number(Value value) {
    for (unsigned at = 0; at < sizeof(Value); ++at)
      bytes_ += static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * at));
  }
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// Reads what `ByteWriter` wrote. Containers must already have their sizes.
class ByteReader : public FieldVisitor<ByteReader> {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <class Value>
  void number(Value& value) {
    std::uint64_t bits = 0;
    unsigned shift = 0;
    for (const char byte : take(sizeof(Value))) {
      bits |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
      shift += 8;
    }
    value = static_cast<Value>(bits);
  }

  template <class Value>
  Value read() {
    Value value{};
    number(value);
    return value;
  }

  std::string_view take(std::size_t count) {
    if (count > rest_.size()) throw Error("the data ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::size_t remaining() const { return rest_.size(); }

 private:
  std::string_view rest_;
};

}  // namespace wakka
