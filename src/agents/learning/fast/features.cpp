#include "agents/learning/fast/features.hpp"

namespace wakka::features::fast {
namespace {

[[gnu::always_inline]] inline void spread_bits(const FoodSet& food, std::size_t count, float* flags) {
  using Eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
  static_assert(std::endian::native == std::endian::little);
  for (const std::span<const std::uint64_t> words : food.words()) {
    const std::size_t here = std::min(count, 64 * words.size());
    const auto* byte = reinterpret_cast<const std::uint8_t*>(words.data());
    const auto spread_byte = [&](std::size_t later) {
      *reinterpret_cast<Eight*>(flags + 8 * later) =
          *reinterpret_cast<const Eight*>(floats_of_bits[byte[later]].data());
    };
    std::size_t left = here;
    for (; left >= 48; left -= 48, byte += 6, flags += 48) {
      for (std::size_t later = 0; later < 6; ++later) spread_byte(later);
    }
    for (; left >= 8; left -= 8, ++byte, flags += 8) spread_byte(0);
    for (std::size_t bit = 0; bit < left; ++bit) flags[bit] = floats_of_bits[*byte][bit];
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

}  // namespace wakka::features::fast
