// What the coach expects of a person.
#pragma once

#include "core/time.hpp"

namespace wakka {

/// How soon a person can follow one press with the next.
inline constexpr Micros reaction_time{200'000};
/// How late a person may be with a press that they meant to make.
inline constexpr Micros slip_time{100'000};
inline constexpr int most_presses_in_an_escape = 4;
/// For how long after a death an escape from it must keep the player alive.
inline constexpr Micros safe_time{3'000'000};

}  // namespace wakka
