#pragma once

#include <chrono>

namespace wakka {

using Micros = std::chrono::microseconds;

inline constexpr Micros sixtieth_of_a_second{16'667};

constexpr int to_millis(Micros time) { return static_cast<int>(time.count() / 1000); }

}  // namespace wakka
