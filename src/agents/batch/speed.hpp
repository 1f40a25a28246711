#pragma once

#include <vector>

#include "games/shared/contract.hpp"

namespace wakka {

struct Speed {
  double ticks_a_second = 0;  ///< Of play by the random bot on one thread. Pauses take time but are not counted.
  double ticks_a_second_on_all = 0;
  int threads = 1;
  double copy_nanoseconds = 0;
  double frame_microseconds = 0;
};

/// Takes about a second. Each figure is the best of several short runs.
Speed measure_speed(const GameInfo& info);

}  // namespace wakka
