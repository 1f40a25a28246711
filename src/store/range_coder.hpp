#pragma once

// Arithmetic coding of bits, as letters and digits. A bit that was expected takes far less than one bit of room.

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace wakka {

/// The three characters that end a coded text.
std::string checksum_of(std::string_view digits);

/// Learns how often a bit is 1 in one situation.
class Odds {
 public:
  /// Out of 4096.
  std::uint32_t of_one() const { return std::clamp((8 * ones_ + 1) * 4096 / (8 * (ones_ + zeros_) + 2), 16U, 4080U); }
  void count(bool bit);

 private:
  std::uint32_t zeros_ = 0;
  std::uint32_t ones_ = 0;
};

/// Writes or reads. One function that describes a format can then do both.
class RangeCoder {
 public:
  RangeCoder() = default;
  /// Reads what `text` gave. Throws an `Error` if it has been changed.
  explicit RangeCoder(std::string_view text);

  /// Writes `bit` and returns it, or returns the bit that is read. `situation` chooses the odds.
  bool code(bool bit, std::uint64_t situation);
  /// The same for a number from 1 on. Smaller ones begin cheaper.
  std::size_t code_number(std::size_t number, std::uint64_t situation);
  /// All that was written, with a checksum. A hyphen comes every so often, since some chat programs end a link at a run
  /// of more than 301 letters and digits.
  std::string text() const;

 private:
  std::uint32_t next_byte();

  std::map<std::uint64_t, Odds> odds_;
  std::string bytes_;
  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xFFFF'FFFF;
  std::optional<std::uint32_t> value_;  ///< When reading.
  std::size_t read_ = 0;
};

}  // namespace wakka
