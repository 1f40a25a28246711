#pragma once

#include <chrono>

namespace wakka {

using Micros = std::chrono::microseconds;

inline constexpr Micros sixtieth_of_a_second{16'667};

/// The fewest ticks that last at least that long.
constexpr int ticks_for(Micros time, Micros tick_time) {
  return static_cast<int>((time + tick_time - Micros{1}) / tick_time);
}

constexpr int to_millis(Micros time) { return static_cast<int>(time.count() / 1000); }

}  // namespace wakka
