#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wakka {

/// Rows are blended this many bytes at a time, which may go past their ends.
inline constexpr std::size_t bytes_at_once = 16;

/// Adds up `bytes_at_once` bytes of each of some rows, by their weights.
inline void blend_rows(const std::uint8_t* bytes, std::ptrdiff_t pitch, std::span<const std::uint16_t> weights,
                       std::uint16_t* sums) {
  std::fill_n(sums, bytes_at_once, std::uint16_t{0});
  for (const std::uint16_t weight : weights) {
    for (std::size_t at = 0; at < bytes_at_once; ++at)
      sums[at] = static_cast<std::uint16_t>(sums[at] + weight * bytes[at]);
    bytes += pitch;
  }
}

}  // namespace wakka
