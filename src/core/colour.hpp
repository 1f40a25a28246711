#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wakka {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  constexpr bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

/// `from`, moved `percent` of the way to `to`.
constexpr Colour blend(Colour from, Colour to, int percent) {
  const auto mix = [percent](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * percent / 100); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

constexpr std::uint8_t brightness(Colour colour) {
  return static_cast<std::uint8_t>((77 * colour.red + 150 * colour.green + 29 * colour.blue) >> 8);
}

/// Reads `#rrggbb`; the `#` is optional.
std::optional<Colour> parse_colour(std::string_view text);
std::string to_text(Colour colour);

}  // namespace wakka
