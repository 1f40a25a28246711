#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wakka {

/// In clockwise order.
enum class Direction : std::uint8_t { right, down, left, up };

inline constexpr std::array all_directions{Direction::right, Direction::down, Direction::left, Direction::up};

constexpr unsigned index_of(Direction direction) { return static_cast<unsigned>(direction); }
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(index_of(direction) ^ 2U); }
constexpr Direction clockwise(Direction direction) { return static_cast<Direction>((index_of(direction) + 1) & 3U); }
constexpr bool is_horizontal(Direction direction) { return (index_of(direction) & 1U) == 0; }
constexpr char letter_of(Direction direction) { return "RDLU"[index_of(direction)]; }

inline constexpr std::array<std::string_view, 4> direction_names{"right", "down", "left", "up"};
constexpr std::string_view name_of(Direction direction) { return direction_names[index_of(direction)]; }

/// Reads R, D, L or U in either case.
constexpr std::optional<Direction> direction_from(char letter) {
  for (const Direction direction : all_directions) {
    if (letter == letter_of(direction) || letter == letter_of(direction) + ('a' - 'A')) return direction;
  }
  return std::nullopt;
}

/// A set of directions, such as the exits of a cell.
class Directions {
 public:
  constexpr Directions() = default;
  template <class... More>
  constexpr explicit Directions(Direction first, More... more)
      : bits_(static_cast<std::uint8_t>((bit(first) | ... | bit(more)))) {}

  constexpr bool has(Direction direction) const { return (bits_ & bit(direction)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  /// Looked up in a table of nibbles: portable builds have no instruction that counts bits.
  constexpr int size() const { return static_cast<int>((0x4332'3221'3221'2110ULL >> (4U * bits_)) & 7U); }
  constexpr unsigned bits() const { return bits_; }

  constexpr void add(Direction direction) { bits_ = with(direction).bits_; }
  constexpr Directions with(Direction direction) const { return from_bits(bits_ | bit(direction)); }
  constexpr Directions without(Direction direction) const { return from_bits(bits_ & ~bit(direction)); }
  constexpr Directions operator|(Directions other) const { return from_bits(bits_ | other.bits_); }
  constexpr Directions operator&(Directions other) const { return from_bits(bits_ & other.bits_); }

  /// The `n`th member, counting clockwise from right. There must be more than `n`.
  constexpr Direction nth(int n) const {
    unsigned rest = bits_;
    for (; n > 0; --n) rest &= rest - 1;
    return static_cast<Direction>(std::countr_zero(rest));
  }
  constexpr Direction first() const { return nth(0); }

  /// This set without the way back, unless that is the only way.
  constexpr Directions onward(Direction heading) const {
    const Directions ahead = without(opposite(heading));
    return ahead.empty() ? *this : ahead;
  }

  constexpr bool operator==(const Directions&) const = default;

  template <class Visit>
  void fields(Visit& visit) {
    visit(bits_);
  }

 private:
  static constexpr unsigned bit(Direction direction) { return 1U << index_of(direction); }
  static constexpr Directions from_bits(unsigned bits) {
    Directions set;
    set.bits_ = static_cast<std::uint8_t>(bits);
    return set;
  }

  std::uint8_t bits_ = 0;
};

inline constexpr Directions horizontal_directions{Direction::left, Direction::right};
inline constexpr Directions vertical_directions{Direction::up, Direction::down};
inline constexpr Directions every_direction = horizontal_directions | vertical_directions;

}  // namespace wakka
