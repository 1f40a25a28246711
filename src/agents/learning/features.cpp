#include "agents/learning/features.hpp"

namespace wakka::features {
namespace {

[[gnu::always_inline]] inline void spread_bits(const FoodSet& food, std::size_t count, float* flags) {
  using Eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
  static_assert(std::endian::native == std::endian::little);
  for (const std::span<const std::uint64_t> words : food.words()) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(words.data());
    const std::size_t here = std::min(count, 64 * words.size());
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < here / 8; ++byte)
      *reinterpret_cast<Eight*>(flags + 8 * byte) = *reinterpret_cast<const Eight*>(floats_of_bits[bytes[byte]].data());
    for (std::size_t bit = 0; bit < here % 8; ++bit) flags[here / 8 * 8 + bit] = floats_of_bits[bytes[here / 8]][bit];
    flags += here;
    count -= here;
  }
}

#ifdef __x86_64__
/// These are most of the bytes that a step writes, and wide stores write them twice as fast.
[[gnu::target("avx2")]] void spread_bits_widely(const FoodSet& food, std::size_t count, float* flags) {
  spread_bits(food, count, flags);
}
#endif

}  // namespace

void write_food(const FoodSet& food, std::size_t count, float* flags) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    spread_bits_widely(food, count, flags);
    return;
  }
#endif
  spread_bits(food, count, flags);
}

}  // namespace wakka::features
