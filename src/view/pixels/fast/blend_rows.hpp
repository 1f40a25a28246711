#pragma once

#include <bit>
#include <cstring>

#include "view/pixels/plain/blend_rows.hpp"

namespace wakka {

inline void fast_blend_rows(const std::uint8_t* bytes, std::ptrdiff_t pitch, std::span<const std::uint16_t> weights,
                            std::uint16_t* sums) {
  static_assert(std::endian::native == std::endian::little);
  using SomeBytes [[gnu::vector_size(bytes_at_once)]] = std::uint8_t;
  using Sums [[gnu::vector_size(bytes_at_once)]] = std::uint16_t;
  constexpr SomeBytes zeros{};
  Sums low{};
  Sums high{};
  for (const std::uint16_t weight : weights) {
    SomeBytes row;
    std::memcpy(&row, bytes, sizeof(row));
    low += weight * std::bit_cast<Sums>(
                        __builtin_shufflevector(row, zeros, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    high += weight * std::bit_cast<Sums>(__builtin_shufflevector(row, zeros, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                                                 29, 14, 30, 15, 31));
    bytes += pitch;
  }
  std::memcpy(sums, &low, sizeof(low));
  std::memcpy(sums + bytes_at_once / 2, &high, sizeof(high));
}

}  // namespace wakka
