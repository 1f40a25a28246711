#pragma once

#include <cstdint>

#include "core/direction.hpp"

namespace wakka {

/// Scrambles a number so that every bit of it affects every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58'476D'1CE4'E5B9ULL;
  value = (value ^ (value >> 27U)) * 0x94D0'49BB'1331'11EBULL;
  return value ^ (value >> 31U);
}

/// SplitMix64. The standard library's distributions differ between platforms, and replays must not.
class Random {
 public:
  /// Users of one seed pass different `stream`s, so that their draws are unrelated.
  constexpr explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0)
      : state_(scramble(seed + golden_step) ^ scramble(~stream)) {}

  constexpr std::uint64_t next() { return scramble(state_ += golden_step); }

  /// From 0 to `count` - 1.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  /// One member of a set that is not empty. A set of one costs no draw.
  constexpr Direction pick(Directions ways) { return ways.size() == 1 ? ways.first() : ways.nth(below(ways.size())); }

  constexpr bool operator==(const Random&) const = default;

  template <class Visit>
  void fields(Visit& visit) {
    visit(state_);
  }

 private:
  static constexpr std::uint64_t golden_step = 0x9E37'79B9'7F4A'7C15ULL;
  std::uint64_t state_;
};

}  // namespace wakka
