#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/time.hpp"

namespace wakka {

inline constexpr int sample_rate = 44'100;

/// Mono samples.
using Clip = std::vector<std::int16_t>;

/// In 64 bits: in a browser a clip's size has only 32.
inline Micros length_of(const Clip& clip) { return Micros{std::int64_t{1'000'000} * std::ssize(clip) / sample_rate}; }

/// Adds one voice to a clip. `score` is a line of `assets/sounds/`: a wave, a volume and notes.
/// A clip that `loops` has no gaps between its notes, and ends in the phase in which it starts.
void add_voice(Clip& clip, std::string_view score, bool loops);

}  // namespace wakka
