#include "agents/learning/fast/features.hpp"

namespace wakka::features::fast {
namespace {

[[gnu::always_inline]] inline void spread_bits(const std::uint64_t* words, std::size_t count, float* flags) {
  using Eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
  static_assert(std::endian::native == std::endian::little);
  const auto* byte = reinterpret_cast<const std::uint8_t*>(words);
  const auto spread_byte = [&](std::size_t later) {
    *reinterpret_cast<Eight*>(flags + 8 * later) = *reinterpret_cast<const Eight*>(floats_of_bits[byte[later]].data());
  };
  for (; count >= 80; count -= 80, byte += 10, flags += 80) {
    for (std::size_t later = 0; later < 10; ++later) spread_byte(later);
  }
  for (; count >= 8; count -= 8, ++byte, flags += 8) spread_byte(0);
  std::size_t bit = count & 4U;
  if (bit != 0) write(read(floats_of_bits[*byte].data()), flags);
  for (; bit < count; ++bit) flags[bit] = floats_of_bits[*byte][bit];
}

#ifdef __x86_64__
/// These are most of the bytes that a step writes, and wide stores write them twice as fast.
[[gnu::target("avx2")]] void spread_bits_widely(const std::uint64_t* words, std::size_t count, float* flags) {
  spread_bits(words, count, flags);
}
#endif

}  // namespace

void write_bits(const std::uint64_t* words, std::size_t count, float* flags) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    spread_bits_widely(words, count, flags);
    return;
  }
#endif
  spread_bits(words, count, flags);
}

}  // namespace wakka::features::fast
