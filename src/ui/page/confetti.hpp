#pragma once

#include <vector>

#include "core/random.hpp"
#include "core/time.hpp"
#include "scene/ink.hpp"

namespace wakka {

inline constexpr Micros confetti_time{3'000'000};

/// In thousandths of the screen.
struct Confetto {
  int x;
  int y;
  Ink ink;
};

/// The pieces that are on the screen, that long after the first began to fall.
inline std::vector<Confetto> confetti_at(Micros time) {
  std::vector<Confetto> pieces;
  Random random;
  for (std::size_t piece = 0; piece < 70; ++piece) {
    const int falling_ms = to_millis(time) - random.below(1000);
    const int y = falling_ms * 1000 / random.between(1200, 2000);
    const int left = random.below(1000);
    const int x = left + y * random.between(-10, 10) / 100;
    if (y >= 0 && y < 1000) pieces.push_back({x, y, player_ink(piece % 5)});
  }
  return pieces;
}

}  // namespace wakka
