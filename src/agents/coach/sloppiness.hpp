#pragma once

// In a sloppy play each turn, with some chance, is pressed from 1 to `most_ticks_late` ticks late, all equally often.

#include <array>

namespace wakka {

inline constexpr int most_ticks_late = 4;

/// The chances that tolerance is measured at, in percent: a steady hand and a shaky one.
inline constexpr std::array<int, 2> percents_late{2, 10};

}  // namespace wakka
