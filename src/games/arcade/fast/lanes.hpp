#pragma once

// One number for each ghost, worked on all at once. The compiler uses whatever vector instructions the platform has.

#include <array>
#include <bit>
#include <cstdint>

namespace wakka::arcade::fast {

using Lanes [[gnu::vector_size(16)]] = std::uint32_t;

/// All ones in that lane, and zero in the others.
inline Lanes only_lane(std::size_t lane) {
  static constexpr std::array<std::array<std::uint32_t, 4>, 4> masks{
      {{~0U, 0, 0, 0}, {0, ~0U, 0, 0}, {0, 0, ~0U, 0}, {0, 0, 0, ~0U}}};
  return std::bit_cast<Lanes>(masks[lane]);
}

/// Writes all four: a vector that is written in part and read back whole stalls the processor.
inline void set_lane(Lanes& lanes, std::size_t lane, std::uint32_t number) {
  lanes ^= (lanes ^ number) & only_lane(lane);
}

/// All ones in each lane whose top bit is set, and zero in the others.
inline Lanes spread_top_bits(Lanes lanes) {
  using Signed [[gnu::vector_size(16)]] = std::int32_t;
  return std::bit_cast<Lanes>(std::bit_cast<Signed>(lanes) >> 31);
}

/// Bit n is the top bit of lane n.
inline unsigned top_bits(Lanes lanes) {
#ifdef __SSE__
  using Floats [[gnu::vector_size(16)]] = float;
  return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Floats>(lanes)));
#else
  return (lanes[0] >> 31U) | (lanes[1] >> 31U << 1U) | (lanes[2] >> 31U << 2U) | (lanes[3] >> 31U << 3U);
#endif
}

inline bool any_is(Lanes lanes, std::uint32_t number) { return top_bits(std::bit_cast<Lanes>(lanes == number)) != 0; }

// These take each lane as a packed point.
using Coordinates [[gnu::vector_size(16)]] = std::int16_t;
inline Lanes add_points(Lanes a, Lanes b) {
  return std::bit_cast<Lanes>(std::bit_cast<Coordinates>(a) + std::bit_cast<Coordinates>(b));
}
inline Lanes negated(Lanes points) { return std::bit_cast<Lanes>(-std::bit_cast<Coordinates>(points)); }
inline Lanes tiles_of(Lanes pixels) { return std::bit_cast<Lanes>(std::bit_cast<Coordinates>(pixels) >> 3); }

}  // namespace wakka::arcade::fast
